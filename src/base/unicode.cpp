#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <utf8proc.h>

#include "base/parse.hpp"

namespace noripan {
namespace {

constexpr char32_t replacement = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t c) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(c));
}

}  // namespace

bool is_invisible(char32_t c) {
    // Unicode calls most of them ignorable. These are symbols that are drawn as nothing.
    constexpr std::u32string_view blank_symbols = U"\u2800\uFFFC\U0001D159";
    return category_of(c) == UTF8PROC_CATEGORY_CF ||
           utf8proc_get_property(static_cast<utf8proc_int32_t>(c))->ignorable != 0 ||
           blank_symbols.find(c) != std::u32string_view::npos;
}

bool is_letter(char32_t c) {
    return category_of(c) >= UTF8PROC_CATEGORY_LU && category_of(c) <= UTF8PROC_CATEGORY_LO;
}

bool is_emoji(std::u32string_view character) {
    const utf8proc_property_t& first =
        *utf8proc_get_property(static_cast<utf8proc_int32_t>(character.front()));
    // The narrow pictographs, such as ©, are text unless a selector or a skin tone follows.
    const bool pictograph = first.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
                            (first.charwidth == 2 || character.size() > 1);
    return (pictograph && !character.ends_with(U'\uFE0E')) ||
           character.find(U'\uFE0F') != std::u32string_view::npos ||
           first.boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

std::size_t first_code_point_size(std::string_view utf8) {
    utf8proc_int32_t c = 0;
    return std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &c), 1);
}

std::u32string to_code_points(std::string_view utf8) {
    std::u32string text;
    text.reserve(utf8.size());
    while (!utf8.empty()) {
        utf8proc_int32_t c = 0;
        const auto length = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &c);
        text += length > 0 ? static_cast<char32_t>(c) : replacement;
        utf8.remove_prefix(length > 0 ? length : 1);
    }
    return text;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    text.reserve(code_points.size());
    for (const char32_t c : code_points) {
        const bool valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(c));
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(
            static_cast<utf8proc_int32_t>(valid ? c : replacement), bytes.data());
        text.append(reinterpret_cast<const char*>(bytes.data()), length);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    for (utf8proc_int32_t c = 0; !bytes.empty();) {
        const auto length = utf8proc_iterate(bytes_of(bytes), std::ssize(bytes), &c);
        if (length <= 0) {
            return false;
        }
        bytes.remove_prefix(length);
    }
    return true;
}

std::u32string composed(std::u32string_view text) {
    std::vector<utf8proc_int32_t> points(text.begin(), text.end());
    const auto length = utf8proc_normalize_utf32(
        points.data(), std::ssize(points),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    return {points.begin(), points.begin() + length};
}

std::string with_plain_line_ends(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    while (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::string plain;
    char previous = 0;
    for (const char c : text) {
        if (std::exchange(previous, c) != '\r' || c != '\n') {
            plain += c == '\r' ? '\n' : c;
        }
    }
    return plain;
}

std::size_t character_edge(std::u32string_view text, std::size_t from, bool forwards) {
    // Breaks depend on what came before, but never on an earlier line.
    std::size_t edge = from < 2 ? 0 : text.rfind(U'\n', from - 2) + 1;
    utf8proc_int32_t state = 0;
    for (std::size_t place = edge + 1; place < (forwards ? text.size() : from); ++place) {
        if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[place - 1]),
                                             static_cast<utf8proc_int32_t>(text[place]), &state)) {
            edge = place;
            if (edge > from) {
                return edge;
            }
        }
    }
    return forwards ? text.size() : edge;
}

std::string fold_look_alikes(std::string_view typed) {
    std::u32string visible;
    for (const char32_t c : to_code_points(typed)) {
        if (c == U'\t' || category_of(c) == UTF8PROC_CATEGORY_ZS) {
            visible += U' ';
        } else if (c >= U'！' && c <= U'～') {
            visible += static_cast<char32_t>(c - U'！' + U'!');
        } else if (!is_invisible(c)) {
            visible += c;
        }
    }
    return to_utf8(visible);
}

bool looks_blank(std::string_view text) {
    return trim(fold_look_alikes(text)).empty();
}

std::string tidy_line(std::string_view text) {
    // Joiners and tags are parts of emoji; other invisible characters are left-overs from copying.
    const auto builds_emoji = [](char32_t c) { return c == U'\u200D' || c >= U'\U000E0020'; };
    std::u32string kept;
    for (const char32_t c : to_code_points(text)) {
        const utf8proc_category_t category = category_of(c);
        if (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC) {
            if (!kept.empty() && kept.back() != ' ') {
                kept.push_back(' ');
            }
        } else if (category != UTF8PROC_CATEGORY_CF || builds_emoji(c)) {
            kept.push_back(c);
        }
    }
    return std::string(trim(to_utf8(composed(kept))));
}

std::string excerpt(std::string_view text, std::size_t max_characters) {
    constexpr std::size_t max_bytes_per_character = 4;
    std::u32string shown =
        to_code_points(text.substr(0, (max_characters + 1) * max_bytes_per_character));
    if (shown.size() > max_characters) {
        shown.resize(max_characters);
        shown += U'…';
    }
    for (char32_t& c : shown) {
        c = category_of(c) == UTF8PROC_CATEGORY_CC ? U' ' : c;
    }
    return to_utf8(shown);
}

std::string escape_controls(std::string_view text) {
    constexpr std::u32string_view digits = U"0123456789abcdef";
    const std::u32string characters = to_code_points(text);
    std::u32string escaped;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const char32_t c = characters[i];
        const bool lays_out =
            c == U'\n' || c == U'\t' || (c == U'\r' && characters[i + 1] == U'\n');
        if (category_of(c) == UTF8PROC_CATEGORY_CC && !lays_out) {
            escaped.append(U"\\u00").append({digits[c / 16], digits[c % 16]});
        } else {
            escaped += c;
        }
    }
    return to_utf8(escaped);
}

}  // namespace noripan
