#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noripan {

/// UTF-8 for text that Windows saved in a code page: CP949 as in Korea, or else 1252 as in the
/// West.
std::optional<std::string> from_windows_code_page(std::string_view bytes);

/// UTF-8 for a name from anywhere in the world, at a guess: Korean, then Chinese, then Western.
/// Bytes that fit none of them are left as they are.
std::string from_unknown_code_page(std::string_view bytes);

}  // namespace noripan
