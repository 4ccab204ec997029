#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "state/any_table.hpp"
#include "state/game_file_error.hpp"

// One game as text, for sharing and inside the database. docs/files.md describes the format.

namespace noripan::store {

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

template <Playable G>
GameHeader header_of(const Table<G>& table, Instant now) {
    const Match<G>& match = table.match;
    return {G::id,
            G::write_setup(match.setup()),
            table.info.seed,
            table.info.assisted,
            table.info.clock.elapsed(now),
            match.history().size() - match.played().size(),
            table.info.source.players};
}

// The database keeps these parts apart, so that a move adds one small row.

std::string write_header(const GameHeader& header);
std::string write_move_line(Millis time, std::string_view move);
std::vector<std::string> write_move_lines(const AnyTable& table);
std::string join_game_file(std::string header, const std::vector<std::string>& move_lines);

std::string write_game_file(const AnyTable& table, Instant now);

bool begins_as_game_file(std::string_view bytes);

/// Checks the whole game by playing it through the rules. The table's clock is stopped.
Result<AnyTable, GameFileError> read_game_file(std::string_view bytes);
/// The same without a limit on its size, for what is in the database.
Result<AnyTable, GameFileError> read_stored_game(std::string_view bytes);

}  // namespace noripan::store
