#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>

// What every use of Windows' own functions needs.

namespace noripan::win32 {

std::wstring wide(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace noripan::win32
