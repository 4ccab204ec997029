#pragma once

#include "state/learning/learning.hpp"
#include "store/database.hpp"

// What the player has learnt, as rows of the database.

namespace noripan::store {

Learning read_learning(SQLite::Database& database);
/// Writes what differs from `stored`, which is what the database holds.
void write_learning(SQLite::Database& database, const Learning& stored, const Learning& learning);
/// Leaves alone all that the database has.
void write_missing_learning(SQLite::Database& database, const Learning& learning);

}  // namespace noripan::store
