#include "store/schema.hpp"

#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "store/sql.hpp"

// What a released step makes of the data never changes. Each can also run on tables that are there
// already, as it must when a database has been restored from a dump, which drops the version.

namespace noripan::store {
namespace {

void to_version_1(SQLite::Database& database) {
    database.exec(R"sql(
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS open_games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, window INTEGER, saved_at INTEGER NOT NULL,
    header TEXT NOT NULL, begun INTEGER NOT NULL, paused INTEGER NOT NULL,
    reveal INTEGER NOT NULL, inspector INTEGER NOT NULL, analysis INTEGER NOT NULL,
    first_wins INTEGER NOT NULL, second_wins INTEGER NOT NULL, draws INTEGER NOT NULL,
    first_status TEXT, first_winner INTEGER, first_time INTEGER, first_assisted INTEGER);
CREATE TABLE IF NOT EXISTS moves (
    open_game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (open_game, number)) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS records (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, preset TEXT NOT NULL, setup TEXT NOT NULL,
    result TEXT NOT NULL, assisted INTEGER NOT NULL, score INTEGER, seed TEXT,
    ended_at INTEGER NOT NULL, figures TEXT NOT NULL, file TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS records_by_preset
    ON records (game, preset, id, result, assisted, score);

CREATE TABLE IF NOT EXISTS played_dailies (
    seed TEXT PRIMARY KEY, windows INTEGER NOT NULL) WITHOUT ROWID;
)sql");
}

/// Version 1 kept the ladder's groups and recent draws among the settings.
void to_version_2(SQLite::Database& database) {
    // A group's value is its column, a line break and its names, or empty once it is deleted.
    database.exec(R"sql(
CREATE TABLE IF NOT EXISTS saved_groups (
    name TEXT PRIMARY KEY, names TEXT NOT NULL, chosen_column TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS recent_draws (
    people TEXT PRIMARY KEY, drawn_at INTEGER NOT NULL, number INTEGER NOT NULL) WITHOUT ROWID;

DELETE FROM saved_groups WHERE 'ladder/group/' || name IN (SELECT name FROM settings);
INSERT INTO saved_groups
    SELECT substr(name, 14), substr(value, instr(value, char(10)) + 1),
           substr(value, 1, instr(value, char(10)) - 1)
    FROM settings WHERE name GLOB 'ladder/group/*' AND value <> '';
DELETE FROM settings WHERE name GLOB 'ladder/group/*';
)sql");

    // A line for each group: its people, the minute and the second of its last draw, and the
    // number.
    auto row = query(database, "SELECT value FROM settings WHERE name = 'ladder/recent-draws'");
    const std::string draws = row.executeStep() ? row.getColumn(0).getString() : "";
    row.reset();
    for (std::string_view rest = draws; !rest.empty();) {
        std::string_view line = take_until(rest, '\n');
        const std::string_view people = take_word(line);
        const std::int64_t minute = parse_count(take_word(line)).value_or(0);
        const int second = parse_count(take_word(line)).value_or(0);
        execute(database, "REPLACE INTO recent_draws VALUES (?, ?, ?)", people,
                minute * 60 + second, parse_count(line).value_or(0));
    }
    execute(database, "DELETE FROM settings WHERE name = 'ladder/recent-draws'");
}

void to_version_3(SQLite::Database& database) {
    // The Records page reads these indexes alone, and never the rows with their long files.
    database.exec(R"sql(
CREATE INDEX IF NOT EXISTS records_in_outline
    ON records (game, preset, id, result, assisted, score, ended_at, setup, figures);
CREATE INDEX IF NOT EXISTS daily_records ON records (seed, id, result, assisted, score, ended_at)
    WHERE seed GLOB 'daily *';
CREATE TABLE IF NOT EXISTS kept_totals (
    game TEXT NOT NULL, preset TEXT NOT NULL, last_id INTEGER NOT NULL, statistics TEXT NOT NULL,
    totals TEXT NOT NULL, PRIMARY KEY (game, preset));
CREATE TRIGGER IF NOT EXISTS totals_follow_deletions AFTER DELETE ON records BEGIN
    DELETE FROM kept_totals WHERE game = old.game AND preset = old.preset AND last_id >= old.id;
END;
CREATE TABLE IF NOT EXISTS watched_games (digest TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS library (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, preset TEXT NOT NULL, setup TEXT NOT NULL,
    result TEXT NOT NULL, assisted INTEGER NOT NULL, score INTEGER, seed TEXT,
    ended_at INTEGER NOT NULL, figures TEXT NOT NULL, source TEXT NOT NULL,
    digest TEXT NOT NULL UNIQUE, file TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS library_in_outline
    ON library (game, preset, ended_at, id, result, assisted, score, setup, figures);
)sql");
}

void to_version_4(SQLite::Database& database) {
    database.exec(R"sql(
CREATE TABLE IF NOT EXISTS group_details (
    name TEXT PRIMARY KEY, corrections TEXT NOT NULL, kept_apart TEXT NOT NULL,
    balanced_on TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS group_draws (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, seal TEXT NOT NULL, day TEXT NOT NULL,
    title TEXT NOT NULL, shares TEXT NOT NULL, picked TEXT NOT NULL, starts_round INTEGER NOT NULL,
    all_revealed INTEGER NOT NULL, UNIQUE (name, seal));
)sql");
}

void to_version_5(SQLite::Database& database) {
    database.exec(R"sql(
DROP TRIGGER IF EXISTS groups_of_version_1;

CREATE TABLE IF NOT EXISTS learning (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
REPLACE INTO learning SELECT substr(name, 7), value FROM settings
    WHERE name GLOB 'learn/*/*' AND name NOT GLOB 'learn/*/level' AND name NOT GLOB 'learn/*/rule';
DELETE FROM settings WHERE name IN (SELECT 'learn/' || name FROM learning);

CREATE TABLE IF NOT EXISTS group_extents (name TEXT PRIMARY KEY, extent INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS aided_games (id INTEGER PRIMARY KEY, moves TEXT NOT NULL);

DELETE FROM kept_totals;
)sql");
    // Each of Minesweeper's rules for the first click gets records of its own.
    for (const std::string table : {"records", "library"}) {
        for (const std::string_view rule : {"safe", "unprotected"}) {
            execute(database,
                    "UPDATE " + table +
                        " SET preset = preset || '/' || ?1 WHERE game = 'mines' AND "
                        "preset NOT GLOB '*/*' AND substr(setup, instr(setup, ' ') + 1) IN (?1, ?1 "
                        "|| ' retried')",
                    rule);
        }
    }
}

void to_version_6(SQLite::Database& database) {
    // A duel has its record's id. Its rival is a person's id or else a guest's name.
    database.exec(R"sql(
CREATE TABLE IF NOT EXISTS duels (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, person TEXT NOT NULL, guest TEXT NOT NULL,
    won INTEGER NOT NULL, lost INTEGER NOT NULL, drawn INTEGER NOT NULL);
CREATE TRIGGER IF NOT EXISTS duels_follow_deletions AFTER DELETE ON records BEGIN
    DELETE FROM duels WHERE id = old.id;
END;

CREATE TABLE IF NOT EXISTS tournaments (
    id TEXT PRIMARY KEY, saved_at INTEGER NOT NULL, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS rota_draws (
    name TEXT NOT NULL, seal TEXT NOT NULL, rota TEXT NOT NULL, kept_turns TEXT NOT NULL,
    PRIMARY KEY (name, seal)) WITHOUT ROWID;
)sql");
}

void to_version_7(SQLite::Database& database) {
    // A row for each file that Omok's explorer has imported, with a line for each of its games.
    database.exec(R"sql(
CREATE TABLE IF NOT EXISTS omok_files (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, name TEXT NOT NULL, games TEXT NOT NULL);
)sql");
}

constexpr std::array steps{to_version_1, to_version_2, to_version_3, to_version_4,
                           to_version_5, to_version_6, to_version_7};
static_assert(steps.size() == schema_version);

}  // namespace

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void migrate(SQLite::Database& database, int to_version) {
    for (int version = std::max(version_of(database), 0); version < to_version; ++version) {
        steps[version](database);
        database.exec("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

void forget_form_names(SQLite::Database& database) {
    database.exec("DELETE FROM settings WHERE name IN "
                  "('ladder/form/names', 'ladder/form/corrections', 'ladder/form/apart', "
                  "'ladder/form/absent', 'ladder/form/drawn')");
}

}  // namespace noripan::store
