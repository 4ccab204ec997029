#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "state/notice.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

// The SQLite file: making it, opening it, and telling what is wrong with it. These throw, and
// `trouble_of` says what an exception means for the player.

namespace noripan::store {

using Connection = std::shared_ptr<SQLite::Database>;

std::string database_path(const std::string& folder);

/// Whether a path leads to anyone's database in a data folder, or to its journal, lock or copies,
/// even if they are not there yet.
bool is_database_file(const std::string& folder, const std::string& path);

/// A write-ahead log saves a move without waiting for the disk, but needs memory that all windows
/// share, which a network's file system cannot give.
enum class Journal { write_ahead, rollback };
Journal journal_for(const std::string& folder);

/// Makes the folder and the file if they are missing. An older version's file is copied to
/// noripan-version-N.db and then migrated.
Connection open_for_writing(const std::string& folder, std::optional<Journal> wanted = {});
/// Changes no data, and works on a read-only disk: an older version's file is migrated in memory.
/// Null if there is no file.
Connection open_for_reading(const std::string& folder);

/// Throws if a newer version has migrated the file, which it may do while this one has it open.
void refuse_newer_version(SQLite::Database& database);

/// Whether the file has been removed or set aside since it was opened.
bool has_moved(SQLite::Database& database);

/// Renames a damaged file and its journal, and returns the new name. A new file takes its place,
/// with whatever could still be read.
std::string set_aside(const std::string& folder, Connection connection);

StoreTrouble trouble_of(const std::exception& error);

/// Thrown for what is wrong although SQLite has no complaint.
struct Unusable : std::runtime_error {
    explicit Unusable(StoreTrouble::Kind why)
        : std::runtime_error("unusable database"), kind(why) {}
    StoreTrouble::Kind kind;
};

}  // namespace noripan::store
