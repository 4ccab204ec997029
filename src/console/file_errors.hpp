#pragma once

#include <system_error>

#include "base/phrase.hpp"

namespace noripan::text {

std::string cannot_read(Language in, const std::string& path, std::error_code error);
std::string cannot_write(Language in, const std::string& path, std::error_code error);
/// For a list in a guessed code page, or one that could not be decoded whole.
std::string doubtful_encoding(Language in, const std::string& encoding, bool whole);

}  // namespace noripan::text
