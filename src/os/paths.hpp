#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Everywhere else a path is UTF-8 text. Only these two convert it, since a path made straight from
// a std::string is garbled on Windows.

namespace noripan {

std::filesystem::path native_path(std::string_view utf8);
std::string path_text(const std::filesystem::path& path);

/// From the root, and without `..`. MinGW's std::filesystem would move a network share to a drive.
std::filesystem::path whole_path(const std::filesystem::path& path);

}  // namespace noripan
