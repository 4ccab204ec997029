#pragma once

#include <span>

#include "net/server.hpp"

namespace noripan::room {

struct EmbeddedFile {
    /// As under src/, so that the modules' imports hold in both places.
    std::string_view path;
    std::string_view content;
};

/// Every file in a folder named `page`. The build writes this function.
std::span<const EmbeddedFile> embedded_files();

/// The guests' page, by path.
std::map<std::string, net::File, std::less<>> page_files();

}  // namespace noripan::room
