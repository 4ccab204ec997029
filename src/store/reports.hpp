#pragma once

#include "state/daily.hpp"
#include "state/records.hpp"
#include "store/database.hpp"

// What the window wants to know of the records. Each reads an index, and few of the rows.
namespace noripan::store {

RecordsView view_records(SQLite::Database& database, const RecordsQuery& wanted, CalendarTime now);

/// Among the games of the query's preset and setup.
Standing find_standing(SQLite::Database& database, const RecordsQuery& among);

DailyResults daily_results(SQLite::Database& database);

}  // namespace noripan::store
