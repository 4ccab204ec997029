#pragma once

#include <string>
#include <string_view>

namespace noripan {

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// In lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace noripan
