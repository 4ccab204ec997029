#include "store/database.hpp"

#include <cstdlib>

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "core/files.hpp"

namespace noripan::store {
namespace {

namespace fs = std::filesystem;
using Kind = StoreTrouble::Kind;

constexpr int page_size = 4096;
constexpr int wait_for_other_windows_ms = 5000;

constexpr const char* schema = R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE open_games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, window INTEGER, saved_at INTEGER NOT NULL,
    header TEXT NOT NULL, begun INTEGER NOT NULL, paused INTEGER NOT NULL,
    reveal INTEGER NOT NULL, inspector INTEGER NOT NULL, analysis INTEGER NOT NULL,
    first_wins INTEGER NOT NULL, second_wins INTEGER NOT NULL, draws INTEGER NOT NULL,
    first_status TEXT, first_winner INTEGER, first_time INTEGER, first_assisted INTEGER);
CREATE TABLE moves (
    open_game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (open_game, number)) WITHOUT ROWID;

CREATE TABLE records (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, preset TEXT NOT NULL, setup TEXT NOT NULL,
    result TEXT NOT NULL, assisted INTEGER NOT NULL, score INTEGER, seed TEXT,
    ended_at INTEGER NOT NULL, figures TEXT NOT NULL, file TEXT NOT NULL);
CREATE INDEX records_by_preset ON records (game, preset, id, result, assisted, score);

CREATE TABLE played_dailies (seed TEXT PRIMARY KEY, windows INTEGER NOT NULL) WITHOUT ROWID;
)sql";

/// Built under another name and then linked in, so that a file under the real name is whole unless
/// it is damaged, and two windows that start together end up with the same one.
void create(const fs::path& path) {
    const std::string draft = draft_beside(path);
    std::error_code ignored;
    try {
        SQLite::Database(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec(fmt::format("PRAGMA page_size = {}; PRAGMA synchronous = OFF; BEGIN; {}"
                              "PRAGMA user_version = {}; COMMIT; PRAGMA journal_mode = WAL;",
                              page_size, schema, schema_version));
        fs::create_hard_link(draft, path, ignored);
        if (!exists(path)) {
            // A file system without links.
            fs::rename(draft, path);
        }
    } catch (...) {
        fs::remove(draft, ignored);
        throw;
    }
    fs::remove(draft, ignored);
}

/// Sees the file alone, without its journal, and writes nothing beside it.
Connection open_as_found(const fs::path& path) {
    std::string uri = "file:";
    for (const char c : fs::absolute(path).string()) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return std::make_shared<SQLite::Database>(uri + "?immutable=1",
                                              SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void check_version(SQLite::Database& database) {
    if (const int version = version_of(database); version != schema_version) {
        throw Unusable(version > schema_version ? Kind::newer_version : Kind::damaged);
    }
}

/// What must be known before SQLite gets to write: it would take an emptied file for a new one and
/// delete its journal, and it would put files beside a newer version's data.
void check_before_opening(const fs::path& path) {
    int version = 0;
    try {
        version = version_of(*open_as_found(path));
    } catch (const SQLite::Exception&) {
        // The journal may hold what is missing; the real opening decides.
    }
    if (version > schema_version) {
        throw Unusable(Kind::newer_version);
    }
    if (const auto size = file_size(path); size == 0 || size % page_size != 0) {
        throw Unusable(Kind::damaged);
    }
}

void write_back_on_close(SQLite::Database& database, bool on) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

Connection open_checked(const fs::path& path, int mode) {
    auto database = std::make_shared<SQLite::Database>(fs::absolute(path).string(), mode,
                                                       wait_for_other_windows_ms);
    write_back_on_close(*database, false);
    check_version(*database);
    write_back_on_close(*database, true);
    return database;
}

}  // namespace

fs::path default_data_folder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return fs::path(value != nullptr ? value : "");
    };
    const fs::path xdg = variable("XDG_DATA_HOME");
    return (xdg.is_absolute() ? xdg : variable("HOME") / ".local/share") / "noripan";
}

fs::path database_path(const fs::path& folder) {
    return folder / "noripan.db";
}

Connection open_for_writing(const fs::path& folder) {
    const fs::path path = database_path(folder);
    fs::create_directories(folder);
    if (!exists(path)) {
        create(path);
    }
    check_before_opening(path);
    Connection database = open_checked(path, SQLite::OPEN_READWRITE);
    // A commit then outlives the process without waiting for the disk. A power cut may lose the
    // last moves, but leaves the file whole.
    database->exec("PRAGMA synchronous = NORMAL");
    return database;
}

Connection open_for_reading(const fs::path& folder) {
    const fs::path path = database_path(folder);
    if (!exists(path)) {
        return nullptr;
    }
    check_before_opening(path);
    try {
        return open_checked(path, SQLite::OPEN_READONLY);
    } catch (const SQLite::Exception& error) {
        if (trouble_of(error).kind == Kind::damaged) {
            throw;
        }
    }
    // Even reading needs an index file beside the journal, which a read-only or full disk refuses.
    Connection database = open_as_found(path);
    check_version(*database);
    return database;
}

bool has_moved(SQLite::Database& database) {
    int moved = 0;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

fs::path set_aside(const fs::path& folder, Connection connection) {
    if (connection) {
        write_back_on_close(*connection, false);
        connection.reset();
    }
    const std::string path = database_path(folder);
    std::string aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
        aside = folder / fmt::format("noripan-damaged-{}.db", number);
    }
    // The journal goes first: left behind, it would be played into the next database.
    for (const char* suffix : {"-wal", "-shm", ""}) {
        if (fs::exists(path + suffix)) {
            fs::rename(path + suffix, aside + suffix);
        }
    }
    return aside;
}

StoreTrouble trouble_of(const std::exception& error) {
    if (const auto* unusable = dynamic_cast<const Unusable*>(&error)) {
        return {unusable->kind};
    }
    if (const auto* file_error = dynamic_cast<const fs::filesystem_error*>(&error)) {
        return {Kind::cannot_write, file_error->code().message()};
    }
    const auto* sql_error = dynamic_cast<const SQLite::Exception*>(&error);
    const int code = sql_error != nullptr ? sql_error->getErrorCode() : SQLITE_OK;
    // Our statements are sound, so a plain error means a missing table or a mangled header.
    const bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    return {damaged ? Kind::damaged : Kind::cannot_write, error.what()};
}

}  // namespace noripan::store
