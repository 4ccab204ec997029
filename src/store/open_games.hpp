#pragma once

#include <string>
#include <vector>

#include "os/window_lock.hpp"
#include "state/any_table.hpp"
#include "state/game_file_error.hpp"
#include "state/io_request.hpp"
#include "store/database.hpp"

// The games on the tables, as rows of the database.

namespace noripan::store {

/// A game's table, or the one that is parked beside it.
struct TableSlot {
    GameChoice game;
    bool parked = false;

    static constexpr std::size_t count = 2 * Games::ids.size();
    static TableSlot at(std::size_t index) { return {Games::choices[index / 2], index % 2 == 1}; }
    std::size_t index() const { return 2 * game.index() + (parked ? 1 : 0); }
    /// In the database.
    std::string name() const { return std::string(id_of(game)) + (parked ? " parked" : ""); }
};

/// All of a table but its moves.
struct TableFacts {
    /// The start of its game file.
    std::string header;
    bool begun = false;
    bool practice = false;
    bool paused = false;
    Overlays overlays;
    Tally tally;
    std::optional<FirstOutcome> first_outcome;

    bool operator==(const TableFacts&) const = default;
};

struct TableRow {
    std::int64_t id = 0;
    TableFacts facts;
    std::vector<std::string> move_lines;
    /// How many of the lines the database has.
    std::size_t lines_written = 0;
    /// As it was found.
    std::int64_t saved_at = 0;
};

/// The latest open game of a kind that no other window holds; without a lock, the latest of all.
/// One that is under way comes first, so that a second window cannot bury it.
std::optional<TableRow> find_open_game(SQLite::Database& database, TableSlot slot,
                                       const WindowLock* lock);

/// Makes one game of a kind the only one that this window holds.
void hold_open_game(SQLite::Database& database, TableSlot slot, std::optional<std::int64_t> id,
                    const WindowLock& lock);

/// Whether another window holds a game, or has saved it since it was found.
bool is_taken(SQLite::Database& database, const TableRow& open, const WindowLock& lock);

void write_open_game(SQLite::Database& database, TableSlot slot, const TableRow& open,
                     const WindowLock& lock);

Result<AnyTable, GameFileError> table_from(const TableRow& open);

/// The part of a game file that any later file of the same game has too.
std::string moves_part(const TableRow& open);

/// Notes the games under way in other windows whose position an aid has.
void mark_aided_games(SQLite::Database& database, const io::ShowAid& aid, const WindowLock& lock);
/// Whether a game that has ended carries on one that was noted so. The note is then removed.
bool take_aided_mark(SQLite::Database& database, std::int64_t id, const std::string& game_file);

}  // namespace noripan::store
