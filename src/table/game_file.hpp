#pragma once

// One game as text, for sharing and inside the database. docs/files.md describes the format.

#include "table/table.hpp"

namespace noripan {

/// Why a file is not a game that can be opened, or a game cannot be written as one.
struct GameFileError {
    enum class Kind { faulty, too_large, not_a_game_file };

    Sentence cause;
    int line = 0;
    Kind kind = Kind::faulty;

    /// The cause, with its line.
    std::string operator()(Language in) const;
    static GameFileError too_large();
    static GameFileError too_many_moves(const AnyGame& game);
};

/// What a game file says before its moves.
struct GameHeader {
    std::string_view game;
    std::string setup;
    Seed seed;
    bool assisted = false;
    Millis clock{0};
    std::size_t undone = 0;
    std::array<std::string, 2> players;
};

// The database keeps these parts apart, so that a move adds one small row.

GameHeader header_of(const Table& table, Instant now);
std::string write_header(const GameHeader& header);
std::vector<std::string> write_move_lines(const Table& table, std::size_t first = 0);
std::string join_game_file(std::string header, const std::vector<std::string>& move_lines);

std::string write_game_file(const Table& table, Instant now);

bool begins_as_game_file(std::string_view bytes);

/// Checks the whole game by playing it through the rules. The table's clock is stopped.
Result<Table, GameFileError> read_game_file(std::string_view bytes);
/// The same without a limit on its size, for what is in the database.
Result<Table, GameFileError> read_stored_game(std::string_view bytes);

}  // namespace noripan
