#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "base/result.hpp"
#include "os/encoding.hpp"

// What the portable files of this folder need from `posix` or `windows`. Those also define the
// functions of the other headers that have no portable part.

namespace noripan::os {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Result<File, std::error_code> open_for_reading(const std::string& path);
bool is_hidden(const std::filesystem::path& path);

/// As `decode`, but it leaves the line ends alone.
std::optional<DecodedText> to_utf8_from(std::string_view bytes, const std::string& encoding);

}  // namespace noripan::os
