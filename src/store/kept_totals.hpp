#pragma once

#include "store/database.hpp"
#include "store/totals.hpp"

// The totals of a long history are kept, so that only the newer records need to be read. They can
// always be worked out again: a trigger drops them when one of their records is deleted.
namespace noripan::store {

/// Empty ones if none are kept, or if they cannot be read.
Totals kept_totals(SQLite::Database& database, const RecordsQuery& among);

/// Does nothing where the database cannot be written.
void keep_totals(SQLite::Database& database, const RecordsQuery& among, const Totals& totals);

}  // namespace noripan::store
