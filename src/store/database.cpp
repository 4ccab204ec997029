#include "store/database.hpp"

#include <array>
#include <cstdlib>
#include <functional>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "base/parse.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/window_lock.hpp"
#include "store/salvage.hpp"
#include "store/schema.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

namespace fs = std::filesystem;
using Kind = StoreTrouble::Kind;

constexpr int wait_for_other_windows_ms = 5000;
/// The journal comes first: left behind by a move, it would be played into the next database.
constexpr std::array file_suffixes{"-wal", "-shm", "-journal", ""};

/// It holds people's names. Some file systems have no modes.
void make_private(const fs::path& path) {
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    ignored);
}

Connection make_empty(const fs::path& path) {
    auto database = std::make_shared<SQLite::Database>(
        path_text(whole_path(path)), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    make_private(path);
    // The file needs no journal, since nobody opens it before it is whole.
    database->exec("PRAGMA journal_mode = OFF");
    return database;
}

/// A file under another name, which is removed with its journals.
class Draft {
public:
    explicit Draft(const fs::path& beside) : path(native_path(draft_beside(path_text(beside)))) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        for (const char* suffix : file_suffixes) {
            fs::remove(fs::path(path).concat(suffix), ignored);
        }
    }

    /// Unless a file is there, so that two windows that start together end up with the same one.
    void put_at(const fs::path& place) const {
        std::error_code ignored;
        fs::create_hard_link(path, place, ignored);
        if (!exists(place)) {
            // A file system without links.
            fs::rename(path, place);
        }
    }

    const fs::path path;
};

/// Changing it fails while another window has the file open, and then the file keeps its journal.
void use_journal(SQLite::Database& database, Journal journal) {
    database.tryExec(journal == Journal::write_ahead ? "PRAGMA journal_mode = WAL"
                                                     : "PRAGMA journal_mode = DELETE");
}

/// Built as a draft, so that a file under the real name is whole unless it is damaged.
void build(const Draft& draft, Journal journal,
           const std::function<void(SQLite::Database&)>& fill) {
    const Connection database = make_empty(draft.path);
    database->exec("PRAGMA synchronous = OFF");
    in_transaction(*database, [&] {
        fill(*database);
        migrate(*database);
    });
    use_journal(*database, journal);
}

/// Writes nothing beside the file. The parameter is one of SQLite's for URIs.
Connection open_untouched(const fs::path& path, std::string_view parameter) {
    std::string uri = "file:";
    for (const char c : path_text(whole_path(path))) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return std::make_shared<SQLite::Database>(fmt::format("{}?{}=1", uri, parameter),
                                              SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

bool has_journal(const fs::path& path, const char* suffix = "-wal") {
    std::error_code error;
    return fs::file_size(fs::path(path).concat(suffix), error) > 0 && !error;
}

/// What must be known before SQLite gets to write: it would take an emptied file for a new one and
/// delete its journal, and it would put files beside a newer version's data.
void check_before_opening(const fs::path& path) {
    if (file_size(path) == 0) {
        throw Unusable(Kind::damaged);
    }
    try {
        refuse_newer_version(*open_untouched(path, "immutable"));
    } catch (const SQLite::Exception&) {
        // The journal may hold what is missing; the real opening decides.
    }
}

/// SQLite reads a file that ends inside a page as if the rest were zeros. That is damage, unless
/// the disk filled up while the journal was being written back, and the journal still has the page.
void check_length(SQLite::Database& database, const fs::path& path) {
    if (file_size(path) % database.execAndGet("PRAGMA page_size").getInt() != 0 &&
        (!has_journal(path) || database.execAndGet("PRAGMA quick_check(1)").getString() != "ok")) {
        throw Unusable(Kind::damaged);
    }
}

void write_back_on_close(SQLite::Database& database, bool on) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

Connection checked(Connection database, const fs::path& path) {
    write_back_on_close(*database, false);
    refuse_newer_version(*database);
    check_length(*database, path);
    write_back_on_close(*database, true);
    return database;
}

Connection open_checked(const fs::path& path, int mode) {
    // One thread at a time uses it, and locking for every column slows the reports.
    return checked(
        std::make_shared<SQLite::Database>(path_text(whole_path(path)), mode | SQLite::OPEN_NOMUTEX,
                                           wait_for_other_windows_ms),
        path);
}

Connection open_read_only(const fs::path& path) {
    try {
        // What a killed window left half written must be rolled back before anything is read.
        return open_checked(
            path, has_journal(path, "-journal") ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY);
    } catch (const SQLite::Exception& error) {
        if (trouble_of(error).kind == Kind::damaged) {
            throw;
        }
    }
    // Reading keeps an index beside the journal, which a read-only or full disk refuses. A journal
    // is never passed over: without it a sound file can look damaged.
    return checked(open_untouched(path, has_journal(path) ? "readonly_shm" : "immutable"), path);
}

void copy(SQLite::Database& from, SQLite::Database& to) {
    if (const int result = SQLite::Backup(to, from).executeStep(); result != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(result), result);
    }
}

/// Call while holding the write lock, so that the copy is just what will be migrated.
void back_up(const fs::path& path, int version) {
    const fs::path backup = path.parent_path() / fmt::format("noripan-version-{}.db", version);
    // Always the same name, so that a killed run leaves nothing that the next does not clear away.
    const fs::path draft = fs::path(backup).concat(".part");
    fs::remove(draft);
    try {
        Connection copied = make_empty(draft);
        copy(*open_checked(path, SQLite::OPEN_READONLY), *copied);
        copied->exec("PRAGMA secure_delete = ON");
        if (copied->tableExists("settings")) {
            forget_form_names(*copied);
        }
        copied.reset();
        fs::rename(draft, backup);
    } catch (...) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

void bring_up_to_date(SQLite::Database& database, const fs::path& path) {
    in_transaction(database, [&] {
        // Another window may have done it while this one waited for the lock.
        if (const int version = version_of(database); version < schema_version) {
            back_up(path, version);
            make_private(path);
            migrate(database);
        }
    });
}

/// SQLite reads a copy, since it would write to the damaged file if that has a journal.
void salvage(const fs::path& damaged, SQLite::Database& into) {
    const Draft copied(damaged);
    for (const char* suffix : {"-wal", "-journal", ""}) {
        if (const fs::path part = fs::path(damaged).concat(suffix); exists(part)) {
            fs::copy_file(part, fs::path(copied.path).concat(suffix));
        }
    }
    SQLite::Database source(path_text(whole_path(copied.path)), SQLite::OPEN_READWRITE);
    copy_readable_rows(source, into);
}

}  // namespace

std::string database_path(const std::string& folder) {
    return path_in(folder, "noripan.db");
}

bool is_database_file(const std::string& folder, const std::string& path) {
    const fs::path target = whole_path(native_path(path));
    // Some file systems ignore case.
    const std::string name = ascii_lower(path_text(target.filename()));
    const bool in_folder =
        whole_path(native_path(folder) / target.filename()) == target ||
        is_same_file(folder, path_text(target.parent_path())) ||
        is_same_file(path_in(folder, "people"), path_text(target.parent_path().parent_path()));
    return (in_folder &&
            (name == WindowLock::file_name ||
             (name.starts_with("noripan") && name.find(".db") != std::string::npos))) ||
           is_same_file(database_path(folder), path);
}

Journal journal_for(const std::string& folder) {
    return can_share_mapped_files(folder) ? Journal::write_ahead : Journal::rollback;
}

Connection open_for_writing(const std::string& folder, std::optional<Journal> wanted) {
    const fs::path path = native_path(database_path(folder));
    if (const std::error_code error = make_private_folder(folder)) {
        throw fs::filesystem_error("data folder", error);
    }
    const Journal journal = wanted.value_or(journal_for(folder));
    if (!exists(path)) {
        const Draft draft(path);
        build(draft, journal, [](SQLite::Database& /*empty*/) {});
        draft.put_at(path);
    }
    check_before_opening(path);
    Connection database = open_checked(path, SQLite::OPEN_READWRITE);
    use_journal(*database, journal);
    // What is deleted may be a class's roster.
    database->exec("PRAGMA secure_delete = ON");
    if (version_of(*database) < schema_version) {
        bring_up_to_date(*database, path);
    }
    if (journal == Journal::write_ahead) {
        // A commit then outlives the process without waiting for the disk. A power cut may lose the
        // last moves, but leaves the file whole.
        database->exec("PRAGMA synchronous = NORMAL");
    }
    return database;
}

Connection open_for_reading(const std::string& folder) {
    const fs::path path = native_path(database_path(folder));
    if (!exists(path)) {
        return nullptr;
    }
    check_before_opening(path);
    Connection stored = open_read_only(path);
    if (version_of(*stored) == schema_version) {
        return stored;
    }
    auto migrated = std::make_shared<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    copy(*stored, *migrated);
    migrate(*migrated);
    return migrated;
}

void refuse_newer_version(SQLite::Database& database) {
    if (version_of(database) > schema_version) {
        throw Unusable(Kind::newer_version);
    }
}

bool has_moved(SQLite::Database& database) {
    int moved = 0;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

std::string set_aside(const std::string& folder, Connection connection) {
    if (connection) {
        write_back_on_close(*connection, false);
        connection.reset();
    }
    const std::string path = database_path(folder);
    const Draft draft(native_path(path));
    build(draft, journal_for(folder),
          [&](SQLite::Database& into) { salvage(native_path(path), into); });
    std::string aside;
    for (int number = 1; aside.empty() || file_exists(aside); ++number) {
        aside = path_in(folder, fmt::format("noripan-damaged-{}.db", number));
    }
    for (const char* suffix : file_suffixes) {
        if (file_exists(path + suffix)) {
            fs::rename(native_path(path + suffix), native_path(aside + suffix));
        }
    }
    draft.put_at(native_path(path));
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
    // Only corruption is damage. Any other error leaves the file where it is.
    const bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return {damaged ? Kind::damaged : Kind::cannot_write, error.what()};
}

}  // namespace noripan::store
