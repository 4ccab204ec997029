#include "games/omok/explorer/reading.hpp"

#include "console/file_errors.hpp"
#include "games/omok/formats/formats.hpp"
#include "games/omok/table/timed_match.hpp"
#include "games/omok/text/explorer.hpp"
#include "os/files.hpp"
#include "table/exchange.hpp"

namespace noripan::omok {
namespace {

void add_game(FileGames& games, const GameRecord& record) {
    if (auto line = book_line(record)) {
        games.book.push_back(std::move(*line));
    } else {
        ++games.left_out;
    }
}

FileGames games_on(const Table& table) {
    FileGames games;
    const Match<Game>* match = match_in<Game>(*table.match);
    // One that was played on from a position would count that opening a second time.
    if (match == nullptr || match->setup().rules.kind == Rules::Kind::from_position) {
        return games;
    }
    if (const auto& board = match->state().analysis) {
        for (const GameRecord& record : board->records().games) {
            add_game(games, record);
        }
    } else {
        add_game(games, record_of(match->state()));
    }
    return games;
}

/// One mistyped game does not cost the player the rest of a database.
Result<FileGames, Sentence> games_in_database(std::string_view bytes) {
    FileGames games;
    const auto fault = for_each_rif_game(bytes, [&](const Result<GameRecord, FileFault>& record) {
        if (record) {
            add_game(games, *record);
        } else {
            ++games.left_out;
            games.fault = games.fault ? games.fault : in_words(record.error());
        }
        return std::ssize(games.book) <= max_explorer_games;
    });
    if (fault) {
        return unexpected(in_words(*fault));
    }
    return games;
}

Result<FileGames, Sentence> games_as_written(const std::string& path) {
    const bool is_database = extension_of(path) == "rif" || extension_of(path) == "xml";
    const auto bytes =
        is_special_file(path)
            ? unexpected(std::make_error_code(std::errc::not_supported))
            : read_file(path, is_database ? std::size_t{max_database_mib} << 20 : max_input_bytes);
    if (!bytes && is_database && bytes.error() == std::errc::file_too_large) {
        return unexpected(words::database_too_large.with(max_database_mib));
    }
    if (!bytes) {
        return unexpected(Sentence([path, error = bytes.error()](Language in) {
            return text::cannot_read(in, path, error);
        }));
    }
    if (is_database || looks_like_rif(*bytes)) {
        return games_in_database(*bytes);
    }
    const auto opened = read_any_game(*bytes, path);
    if (!opened) {
        return unexpected(Sentence(opened.error()));
    }
    return games_on(opened->table);
}

}  // namespace

Result<FileGames, Sentence> games_in_file(const std::string& path) {
    auto games = games_as_written(path);
    if (games && games->book.empty()) {
        return unexpected(games->fault ? games->fault : words::nothing_to_count);
    }
    if (games) {
        std::ranges::sort(games->book);
    }
    return games;
}

Book games_in_record(std::string_view game_file) {
    const auto table = read_stored_game(game_file);
    return table ? games_on(*table).book : Book();
}

}  // namespace noripan::omok
