#pragma once

#include <system_error>

#include "base/phrase.hpp"

namespace noripan::text {

std::string cannot_read(Language in, const std::string& path, std::error_code error);
std::string cannot_write(Language in, const std::string& path, std::error_code error);

}  // namespace noripan::text
