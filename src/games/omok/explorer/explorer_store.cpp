#include "games/omok/explorer/explorer_store.hpp"

#include "base/digest.hpp"
#include "games/omok/explorer/reading.hpp"
#include "store/sql.hpp"

namespace noripan::omok {
namespace {

template <class Records>
Book book_of_all(const Records& records) {
    Book book;
    for (const auto& [key, games] : records) {
        book.insert(book.end(), games.begin(), games.end());
    }
    std::ranges::sort(book);
    return book;
}

Book book_of_lines(std::string_view text) {
    Book book;
    while (!text.empty()) {
        book.emplace_back(take_until(text, '\n'));
    }
    return book;
}

}  // namespace

/// True if anything has changed.
bool ExplorerStore::follow(RecordGames& known, SQLite::Database& database, Collection collection) {
    // Of the player's own, only those that were played to an end.
    auto rows = store::query(database,
                             "SELECT id, ended_at FROM " + store::table_name(collection) +
                                 " WHERE game = 'omok' AND (result <> 'abandoned' OR ?)",
                             collection == Collection::library);
    RecordGames now;
    bool has_new = false;
    while (rows.executeStep()) {
        const RecordGames::key_type key{rows.getColumn(0).getInt64(), rows.getColumn(1).getInt64()};
        if (auto kept = known.extract(key)) {
            now.insert(std::move(kept));
        } else {
            now[key] = games_in_record(
                store::game_file_of_record(database, key.first, collection).value_or(""));
            has_new = true;
        }
    }
    return !std::exchange(known, std::move(now)).empty() || has_new;
}

void ExplorerStore::read_imported(SQLite::Database& database) {
    std::vector<ImportedFile> files;
    std::vector<Book> books;
    books.push_back(book_of_all(replays_));
    for (auto rows =
             store::query(database, "SELECT digest, name, games FROM omok_files ORDER BY id");
         rows.executeStep();) {
        books.push_back(book_of_lines(rows.getColumn(2).getString()));
        files.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString(),
                         static_cast<int>(books.back().size())});
    }
    // So that a large one is not gone through again for each small one.
    std::ranges::sort(books, {}, [](const Book& book) { return book.size(); });
    Book all;
    for (Book& book : books) {
        all = joined(std::move(book), all);
    }
    games_.imported = std::make_shared<Book>(std::move(all));
    games_.files = std::move(files);
}

const ExplorerGames& ExplorerStore::read() {
    is_open_ = true;
    store_.read([&](SQLite::Database& database) {
        if (follow(own_, database, Collection::own)) {
            games_.own = std::make_shared<Book>(book_of_all(own_));
        }
        std::vector<std::string> digests;
        for (auto rows = store::query(database, "SELECT digest FROM omok_files ORDER BY id");
             rows.executeStep();) {
            digests.push_back(rows.getColumn(0).getString());
        }
        if (follow(replays_, database, Collection::library) ||
            !std::ranges::equal(digests, games_.files, {}, {}, &ImportedFile::digest)) {
            read_imported(database);
        }
    });
    return games_;
}

bool ExplorerStore::add_file(const std::string& name, const Book& book) {
    std::string lines;
    for (const std::string& game : book) {
        lines.append(game) += '\n';
    }
    return store_.write([&](SQLite::Database& database) {
        store::execute(database, "INSERT OR IGNORE INTO omok_files VALUES (NULL, ?, ?, ?)",
                       sha256(lines), name, lines);
    });
}

bool ExplorerStore::remove_file(const std::string& digest) {
    return store_.write([&](SQLite::Database& database) {
        store::execute(database, "DELETE FROM omok_files WHERE digest = ?", digest);
    });
}

}  // namespace noripan::omok
