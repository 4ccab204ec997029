#pragma once

#include "base/parse.hpp"
#include "contract/request.hpp"
#include "os/files.hpp"

namespace noripan {

enum class Page {
    game,
    replay,
    records,
    files,
    settings,
    help,
    today,
    learn,
    practice,
    people,
    together,
    tournament,
    code
};
inline constexpr Names<Page, 13> page_names{{"game", "replay", "records", "files", "settings",
                                             "help", "today", "learn", "practice", "people",
                                             "together", "tournament", "code"}};

enum class FilePurpose {
    open_game,
    save_game,
    export_records,
    save_document,
    import_replays,
    pick_program,
    pick_rival
};

struct FileDialog {
    FilePurpose purpose = FilePurpose::open_game;
    std::string suggested_name;
    /// Kept from one use to the next.
    FolderListing folder;
    /// A file that saving would replace, until the player answers.
    std::string would_replace;
    /// For `save_document`.
    Document document;
    /// If it is a view that wants a file opened.
    std::optional<AskForFile> asked;

    bool picks_program() const {
        return purpose == FilePurpose::pick_program || purpose == FilePurpose::pick_rival;
    }
    bool opens_to_check() const { return asked && asked->to_check; }
};

}  // namespace noripan
