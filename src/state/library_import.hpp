#pragma once

#include <string>
#include <vector>

#include "state/records.hpp"

namespace noripan {

struct RefusedFile {
    std::string path;
    Sentence cause;
};

/// A folder of replays on its way into the library, and afterwards what came of it.
struct LibraryImport {
    /// Files are read and stored so many at a time, so that saving never waits long.
    static constexpr std::size_t batch = 25;
    /// Of files and folders.
    static constexpr int limit = 200'000;

    bool running = true;
    /// Empty until they have been found.
    std::vector<std::string> paths;
    std::size_t read = 0;
    int added = 0;
    int duplicates = 0;
    std::vector<RefusedFile> refused;
    /// Where the latest went, which the page shows at the end.
    std::optional<RecordsQuery> place;
};

}  // namespace noripan
