#include "os/encoding.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <uchardet.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "os/system.hpp"

namespace noripan {
namespace {

std::optional<std::string> marked_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    }
    return bytes.starts_with("\uFEFF") ? std::optional("UTF-8") : std::nullopt;
}

std::string detected_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return usual_encoding_name(uchardet_get_charset(detector.get()));
}

}  // namespace

std::string usual_encoding_name(std::string_view name) {
    constexpr auto aliases =
        std::to_array<std::array<std::string_view, 2>>({{"euc-kr", "CP949"},
                                                        {"uhc", "CP949"},
                                                        {"ks_c_5601-1987", "CP949"},
                                                        {"gb2312", "CP936"},
                                                        {"gbk", "CP936"},
                                                        {"gb18030", "GB18030"},
                                                        {"big5", "CP950"},
                                                        {"shift_jis", "CP932"},
                                                        {"shift-jis", "CP932"},
                                                        {"sjis", "CP932"},
                                                        {"windows-31j", "CP932"},
                                                        {"utf-8", "UTF-8"},
                                                        {"utf8", "UTF-8"}});
    const std::string lower = ascii_lower(trim(name));
    for (const auto& [alias, usual] : aliases) {
        if (lower == alias) {
            return std::string(usual);
        }
    }
    for (const std::string_view prefix : {"cp", "ms", "windows-", "x-windows-"}) {
        if (lower.starts_with(prefix) && parse_count(lower.substr(prefix.size()))) {
            return "CP" + lower.substr(prefix.size());
        }
    }
    return std::string(trim(name));
}

std::optional<DecodedText> decode(std::string_view bytes, std::string_view encoding) {
    auto decoded =
        encoding.empty() ? std::nullopt : os::to_utf8_from(bytes, usual_encoding_name(encoding));
    if (decoded) {
        decoded->text = with_plain_line_ends(decoded->text);
    }
    return decoded;
}

bool has_byte_order_mark(std::string_view bytes) {
    return marked_encoding(bytes).has_value();
}

std::string text_of_file(std::string_view bytes) {
    const auto marked = marked_encoding(bytes);
    return marked ? decode(bytes, *marked).value().text : with_plain_line_ends(bytes);
}

std::optional<DecodedText> decode_file(std::string_view bytes, std::string_view named) {
    if (const auto marked = marked_encoding(bytes); marked || !named.empty()) {
        return decode(bytes, marked ? *marked : named);
    }
    if (is_utf8(bytes)) {
        return DecodedText{with_plain_line_ends(bytes), "UTF-8"};
    }
    DecodedText text =
        decode(bytes, detected_encoding(bytes)).value_or(DecodedText{.whole = false});
    text.basis = text.encoding == "CP949" && text.whole ? DecodedText::Basis::guessed
                                                        : DecodedText::Basis::suggested;
    return text;
}

}  // namespace noripan
