#pragma once

#include <string>
#include <string_view>

namespace noripan {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view code_points);

bool is_utf8(std::string_view bytes);
/// In bytes, as `to_code_points` reads it.
std::size_t first_code_point_size(std::string_view utf8);

bool is_invisible(char32_t c);
bool is_letter(char32_t c);
/// Whether one character, as a reader sees it, is meant as a picture in colour.
bool is_emoji(std::u32string_view character);

/// With accents and Hangul letters joined into one code point wherever there is one.
std::u32string composed(std::u32string_view text);

/// With "\n" for every kind of line end, and without a byte order mark.
std::string with_plain_line_ends(std::string_view text);

/// The next place before or after `from` that is inside no character as a reader sees it, such as
/// an emoji or a letter with its accents.
std::size_t character_edge(std::u32string_view text, std::size_t from, bool forwards);

/// Makes look-alikes plain, so that what a player typed reads as what they meant: full-width forms
/// become ASCII, every kind of space becomes " ", and invisible characters go.
std::string fold_look_alikes(std::string_view typed);

/// Whether it has nothing but spaces and invisible characters.
bool looks_blank(std::string_view text);

/// A name as it is meant: Hangul composed, spaces plain and single and none at the ends, and no
/// control characters. Emoji stay whole.
std::string tidy_line(std::string_view text);

/// Text that is safe to quote in a message: no control characters, and cut short with "…".
std::string excerpt(std::string_view text, std::size_t max_characters = 24);

/// Spells out the control characters that a terminal would obey, as JSON does: "\u001b".
std::string escape_controls(std::string_view text);

}  // namespace noripan
