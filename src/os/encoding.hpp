#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noripan {

struct DecodedText {
    /// How the encoding is known. A guess at Korean is nearly always right. Any other is only a
    /// suggestion, on which nothing may be read before the user has agreed.
    enum class Basis { stated, guessed, suggested };

    /// UTF-8 with "\n" line ends.
    std::string text;
    std::string encoding;
    /// Otherwise some bytes mean nothing in that encoding, and are left out.
    bool whole = true;
    Basis basis = Basis::stated;
};

/// Files name a standard such as EUC-KR, and hold Windows' wider form of it, which is CP949.
std::string usual_encoding_name(std::string_view name);

/// None for an encoding that the system does not know.
std::optional<DecodedText> decode(std::string_view bytes, std::string_view encoding);

/// For a program of Korean Windows. None if that has no sign for some of the text.
std::optional<std::string> in_cp949(std::string_view utf8);

bool has_byte_order_mark(std::string_view bytes);

/// A file's text with "\n" line ends: UTF-16 if a byte order mark says so, and otherwise UTF-8.
std::string text_of_file(std::string_view bytes);

/// By its byte order mark, or else in the named encoding, or else as UTF-8. If it is not that,
/// uchardet is asked; the encoding is empty if it has no answer. None for an unknown name.
std::optional<DecodedText> decode_file(std::string_view bytes, std::string_view named = {});

}  // namespace noripan
