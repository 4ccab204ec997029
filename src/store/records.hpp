#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/any_table.hpp"
#include "state/records.hpp"
#include "store/database.hpp"

// The finished and abandoned games, as rows of the database.

namespace noripan::store {

struct NewRecord {
    Record record;
    std::string game_file;
};

/// For a table that has just had its first outcome, or is being left without one.
NewRecord record_of(const AnyTable& table, Instant now, CalendarTime date);

void add_record(SQLite::Database& database, const NewRecord& added);
RecordsView view_records(SQLite::Database& database, const RecordsQuery& wanted);
/// Oldest first.
std::vector<Record> all_records(SQLite::Database& database);
std::optional<std::string> game_file_of_record(SQLite::Database& database, RecordId id);
/// Those of the query's game and preset, or all.
void delete_records(SQLite::Database& database, const std::optional<RecordsQuery>& only);

}  // namespace noripan::store
