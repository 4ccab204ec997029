#pragma once

#include <string>
#include <vector>

namespace noripan {

struct FileType {
    std::string name;
    /// In lower case and without their dots. With none, every file is of this type.
    std::vector<std::string> extensions;
};

/// What the desktop's own file dialog is to ask.
struct FileQuestion {
    enum class Kind { open, save, folder };

    Kind kind = Kind::open;
    std::string title;
    std::string suggested_name;
    /// The first is chosen to begin with.
    std::vector<FileType> types;
};

}  // namespace noripan
