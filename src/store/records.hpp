#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/records.hpp"
#include "store/database.hpp"

// The finished and abandoned games, as rows of the database.

namespace noripan::store {

std::string table_name(Collection collection);

/// For a table that has just had its first outcome, or is being left without one.
NewRecord record_of(const Table& table, Instant now, CalendarTime date);

/// True if it is recorded as assisted because of another window, which its own does not know yet.
bool add_record(SQLite::Database& database, const NewRecord& added, bool seen_elsewhere = false);
/// Removes the latest abandoned game with this file, if there is one.
void withdraw_record(SQLite::Database& database, const std::string& game_file);

// An abandoned game may still come back in another window, which must learn that it was watched.

void note_watched(SQLite::Database& database, const std::string& game_file);
bool was_watched(SQLite::Database& database, const std::string& game_file);

/// For a game from a file. None if it has no moves to watch.
std::optional<NewRecord> library_record_of(Table table, std::string source, CalendarTime date);

/// False if the library has that game already.
bool add_to_library(SQLite::Database& database, const NewRecord& added);

Record find_record(SQLite::Database& database, Collection collection, RecordId id);

/// For export: oldest first, and with no rule in their presets.
std::vector<Record> all_records(SQLite::Database& database);
/// As RFC 4180, with the byte order mark that spreadsheets need to show Hangul.
std::string records_as_csv(const std::vector<Record>& records);
std::optional<std::string> game_file_of_record(SQLite::Database& database, RecordId id,
                                               Collection collection = Collection::own);
/// Those of the query's game and preset, or `all` of its collection.
void delete_records(SQLite::Database& database, const RecordsQuery& among, bool all);

}  // namespace noripan::store
