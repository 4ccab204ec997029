#pragma once

#include <memory>

#include "contract/request.hpp"
#include "games/omok/rules/book.hpp"

// The opening explorer's part of the database, as its view and the shell reach it.
namespace noripan::omok {

struct ImportedFile {
    /// Of its games, which tells it from every other.
    std::string digest;
    std::string name;
    int games = 0;
};

/// What the tasks keep for the view.
struct ExplorerGames {
    std::shared_ptr<const Book> own = std::make_shared<Book>();
    /// Those of the files, and of the replays that the Records page has imported.
    std::shared_ptr<const Book> imported = std::make_shared<Book>();
    std::vector<ImportedFile> files;
};

StoreTask open_explorer();
/// Does nothing until the explorer has been opened, so that its games delay no start.
StoreTask refresh_explorer();
/// Reads the file here and now, which may take seconds. The task keeps its games, or says why not.
StoreTask import_to_explorer(const std::string& path);
StoreTask remove_from_explorer(const std::string& digest);

}  // namespace noripan::omok
