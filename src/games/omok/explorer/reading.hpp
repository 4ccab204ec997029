#pragma once

#include "base/phrase.hpp"
#include "base/result.hpp"
#include "games/omok/rules/book.hpp"

// The games of a file, for the opening explorer.
namespace noripan::omok {

inline constexpr int max_database_mib = 128;
inline constexpr int max_explorer_games = 1'000'000;

struct FileGames {
    Book book;
    /// Records that are faulty, or no games from the empty board.
    int left_out = 0;
    /// What is wrong with the first that is faulty.
    Sentence fault;
};

/// Of any format that Omok opens. It fails unless there is a game to count.
Result<FileGames, Sentence> games_in_file(const std::string& path);

/// Of a game file in the database.
Book games_in_record(std::string_view game_file);

}  // namespace noripan::omok
