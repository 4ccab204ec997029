#pragma once

#include <string>

#include "contract/request.hpp"
#include "os/files.hpp"

namespace noripan {

enum class FilePurpose {
    open_game,
    save_game,
    export_records,
    save_document,
    import_replays,
    open_list,
    check_game
};

inline bool opens_a_file(FilePurpose purpose) {
    return purpose == FilePurpose::open_game || purpose == FilePurpose::open_list ||
           purpose == FilePurpose::check_game;
}

struct FileDialog {
    FilePurpose purpose = FilePurpose::open_game;
    std::string suggested_name;
    /// Kept from one use to the next.
    FolderListing folder;
    /// A file that saving would replace, until the player answers.
    std::string would_replace;
    /// For `save_document`.
    Document document;
};

}  // namespace noripan
