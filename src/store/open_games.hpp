#pragma once

#include <string>
#include <vector>

#include "os/window_lock.hpp"
#include "state/io_request.hpp"
#include "store/database.hpp"
#include "table/game_file.hpp"

// The games on the tables, as rows of the database.

namespace noripan::store {

/// A game's table in front, or the one that is parked behind it.
struct TableSlot {
    const AnyGame* game = nullptr;
    bool parked = false;

    static std::vector<TableSlot> all();
    /// In the database.
    std::string name() const { return std::string(game->id) + (parked ? " parked" : ""); }
};

/// All of a table but its moves.
struct TableFacts {
    /// The start of its game file.
    std::string header;
    bool begun = false;
    bool practice = false;
    bool paused = false;
    bool was_paused = false;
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

Result<Table, GameFileError> table_from(const TableRow& open);

/// The part of a game file that any later file of the same game has too.
std::string moves_part(const TableRow& open);

/// Notes the games under way in other windows whose position an aid has.
void mark_aided_games(SQLite::Database& database, const io::ShowAid& aid, const WindowLock& lock);
/// Whether a game that has ended carries on one that was noted so. The note is then removed.
bool take_aided_mark(SQLite::Database& database, std::int64_t id, const std::string& game_file);

}  // namespace noripan::store
