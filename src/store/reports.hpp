#pragma once

#include "state/daily.hpp"
#include "state/records.hpp"
#include "store/database.hpp"

// What the window wants to know of the records. Each reads an index, and few of the rows.
namespace noripan::store {

RecordsView view_records(SQLite::Database& database, const RecordsQuery& wanted, CalendarTime now);

// Among the games of the query's preset and setup. The second compares the latest with the rest.

Standing standing_before_game(SQLite::Database& database, const RecordsQuery& among);
Standing standing_after_game(SQLite::Database& database, const RecordsQuery& among);

DailyResults daily_results(SQLite::Database& database);

}  // namespace noripan::store
