#pragma once

#include "store/database.hpp"

// The database's tables, and the steps from each released version of them to the next.

namespace noripan::store {

inline constexpr int schema_version = 7;

int version_of(SQLite::Database& database);

/// Brings an older or an empty database up to date. Call it within a transaction.
void migrate(SQLite::Database& database, int to_version = schema_version);

/// For a backup: what versions up to 4 kept of the ladder's form may be a whole roster.
void forget_form_names(SQLite::Database& database);

}  // namespace noripan::store
