#include "base/legacy_text.hpp"

#include <algorithm>
#include <cstdint>

#include <iconv.h>

#include "base/unicode.hpp"

namespace noripan {
namespace {

std::optional<std::string> convert(std::string bytes, const char* code_page) {
    iconv_t converter = iconv_open("UTF-8", code_page);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text(3 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

/// An accent before a plain letter is valid CP949 too, but as a syllable that is hardly ever used.
bool has_mostly_common_syllables(std::string_view bytes) {
    int balance = 0;
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        if (static_cast<unsigned char>(bytes[i]) >= 0x80) {
            balance += static_cast<unsigned char>(bytes[++i]) >= 0x80 ? 1 : -1;
        }
    }
    return balance > 0;
}

}  // namespace

std::optional<std::string> from_windows_code_page(std::string_view bytes) {
    return convert(std::string(bytes), has_mostly_common_syllables(bytes) ? "CP949" : "CP1252");
}

std::string from_unknown_code_page(std::string_view bytes) {
    std::string text(bytes);
    if (is_utf8(bytes)) {
        return text;
    }
    if (!has_mostly_common_syllables(bytes)) {
        return convert(text, "CP1252").value_or(text);
    }
    // Chinese read as Korean gives hanja among the syllables, which Korean names rarely have.
    const auto is_korean = [](char32_t c) { return c < 0x80 || (c >= U'가' && c <= U'힣'); };
    if (const auto korean = convert(text, "EUC-KR");
        korean && std::ranges::all_of(to_code_points(*korean), is_korean)) {
        return *korean;
    }
    return convert(text, "GBK").value_or(text);
}

}  // namespace noripan
