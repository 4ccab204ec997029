#include "store/open_games.hpp"

#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// In the column `begun`, beside 0 and 1.
constexpr int begun_as_practice = 2;
/// In the column `paused`, likewise.
constexpr int paused_earlier = 2;

TableFacts facts_in(SQLite::Statement& row) {
    const auto number = [&](const char* column) { return row.getColumn(column).getInt(); };
    TableFacts facts{
        .header = row.getColumn("header").getString(),
        .begun = number("begun") != 0,
        .practice = number("begun") == begun_as_practice,
        .paused = number("paused") == 1,
        .was_paused = number("paused") != 0,
        .overlays = {number("reveal") != 0, number("inspector") != 0, number("analysis") != 0},
        .tally = {number("first_wins"), number("second_wins"), number("draws")}};
    if (const auto status = status_names.find(row.getColumn("first_status").getString())) {
        const Side side = number("first_winner") == 0 ? Side::first : Side::second;
        facts.first_outcome = {
            {*status, row.isColumnNull("first_winner") ? std::nullopt : std::optional(side)},
            Millis(row.getColumn("first_time").getInt64()),
            number("first_assisted") != 0};
    }
    return facts;
}

std::vector<std::string> move_lines_of(SQLite::Database& database, std::int64_t id,
                                       const AnyGame* game) {
    std::vector<std::string> lines;
    // An older version may have stored too many. Twice the limit is enough to tell.
    auto move =
        query(database, "SELECT line FROM moves WHERE open_game = ? ORDER BY number LIMIT ?", id,
              2 * game->has.max_moves);
    while (move.executeStep()) {
        lines.push_back(move.getColumn(0).getString());
    }
    return lines;
}

}  // namespace

std::vector<TableSlot> TableSlot::all() {
    std::vector<TableSlot> slots;
    for (const AnyGame* game : all_games()) {
        slots.insert(slots.end(), {{game, false}, {game, true}});
    }
    return slots;
}

std::optional<TableRow> find_open_game(SQLite::Database& database, TableSlot slot,
                                       const WindowLock* lock) {
    auto row = query(database,
                     "SELECT * FROM open_games WHERE game = ? ORDER BY (begun AND first_status IS "
                     "NULL) DESC, saved_at DESC",
                     slot.name());
    while (row.executeStep()) {
        if (lock != nullptr && !row.isColumnNull("window") &&
            lock->is_another_windows(row.getColumn("window").getInt())) {
            continue;
        }
        TableRow open{row.getColumn("id").getInt64(), facts_in(row)};
        open.move_lines = move_lines_of(database, open.id, slot.game);
        open.lines_written = open.move_lines.size();
        open.saved_at = row.getColumn("saved_at").getInt64();
        return open;
    }
    return std::nullopt;
}

void hold_open_game(SQLite::Database& database, TableSlot slot, std::optional<std::int64_t> id,
                    const WindowLock& lock) {
    execute(database,
            "UPDATE open_games SET window = CASE WHEN id = ?3 THEN ?2 END "
            "WHERE game = ?1 AND (window = ?2 OR id = ?3)",
            slot.name(), lock.number(), id);
}

bool is_taken(SQLite::Database& database, const TableRow& open, const WindowLock& lock) {
    auto row = query(database, "SELECT saved_at, window FROM open_games WHERE id = ?", open.id);
    return row.executeStep() &&
           (row.getColumn(0).getInt64() != open.saved_at ||
            (!row.isColumnNull(1) && lock.is_another_windows(row.getColumn(1).getInt())));
}

void write_open_game(SQLite::Database& database, TableSlot slot, const TableRow& open,
                     const WindowLock& lock) {
    const TableFacts& facts = open.facts;
    const FirstOutcome first = facts.first_outcome.value_or(FirstOutcome{});
    // saved_at counts saves, so the order does not depend on the system's clock.
    execute(database,
            "REPLACE INTO open_games VALUES (?, ?, ?, "
            "(SELECT coalesce(max(saved_at), 0) + 1 FROM open_games), "
            "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            open.id, slot.name(), lock.number(), facts.header,
            facts.begun && facts.practice ? begun_as_practice : static_cast<int>(facts.begun),
            facts.was_paused && !facts.paused ? paused_earlier : static_cast<int>(facts.paused),
            facts.overlays.reveal, facts.overlays.inspector, facts.overlays.analysis,
            facts.tally.first_wins, facts.tally.second_wins, facts.tally.draws,
            facts.first_outcome ? std::optional(status_names[first.outcome.status]) : std::nullopt,
            first.outcome.winner, first.time.count(), first.assisted);
    execute(database, "DELETE FROM moves WHERE open_game = ? AND number >= ?", open.id,
            open.lines_written);
    for (std::size_t number = open.lines_written; number < open.move_lines.size(); ++number) {
        execute(database, "INSERT INTO moves VALUES (?, ?, ?)", open.id, number,
                open.move_lines[number]);
    }
}

Result<Table, GameFileError> table_from(const TableRow& open) {
    auto table = read_stored_game(join_game_file(open.facts.header, open.move_lines));
    if (table) {
        const TableFacts& facts = open.facts;
        table->info.begun = facts.begun;
        table->info.practice = facts.practice;
        table->info.paused = facts.paused;
        table->info.was_paused = facts.was_paused;
        table->info.first_outcome = facts.first_outcome;
        table->overlays = facts.overlays;
        table->tally = facts.tally;
    }
    return table;
}

std::string moves_part(const TableRow& open) {
    std::string moves = "\nmoves\n";
    for (const std::string& line : open.move_lines) {
        moves += line + '\n';
    }
    return moves;
}

void mark_aided_games(SQLite::Database& database, const io::ShowAid& aid, const WindowLock& lock) {
    const AnyGame* game = aid.position->game;
    auto row = query(database,
                     "SELECT * FROM open_games WHERE game IN (?, ?) AND begun AND "
                     "first_status IS NULL AND window IS NOT ?",
                     TableSlot{game}.name(), TableSlot{game, true}.name(), lock.number());
    while (row.executeStep()) {
        TableRow open{row.getColumn("id").getInt64(), facts_in(row)};
        // Looked at without its moves first, since those of an analysis board may be megabytes.
        if (const auto bare = table_from(open); bare && bare->traits().advises) {
            continue;
        }
        open.move_lines = move_lines_of(database, open.id, game);
        if (const auto table = table_from(open); table && aid.position->looks_into(*table->match)) {
            execute(database, "REPLACE INTO aided_games VALUES (?, ?)", open.id, moves_part(open));
        }
    }
}

bool take_aided_mark(SQLite::Database& database, std::int64_t id, const std::string& game_file) {
    execute(database, "DELETE FROM aided_games WHERE id = ? AND instr(?, moves)", id, game_file);
    return database.getChanges() > 0;
}

}  // namespace noripan::store
