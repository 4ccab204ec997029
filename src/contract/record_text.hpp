#pragma once

#include "contract/transcript.hpp"
#include "os/encoding.hpp"

namespace noripan {

/// The encoding in which to read a record's text that is not UTF-8: the user's, or a guess at
/// Korean. Empty if the text must stay as its bytes until the user has been asked.
inline std::string encoding_for(std::string_view text, std::string_view named, GameSource& source) {
    const DecodedText read = decode_file(text, named).value_or(DecodedText{.whole = false});
    source.undecoded = !read.whole || read.basis == DecodedText::Basis::suggested;
    source.guessed_encoding = read.basis == DecodedText::Basis::stated ? "" : read.encoding;
    return source.undecoded ? "" : read.encoding;
}

}  // namespace noripan
