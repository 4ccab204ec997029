#pragma once

#include "store/database.hpp"

namespace noripan::store {

/// Fills an empty database with every row that can still be read from a damaged one, at that one's
/// version. Only a failure to write throws.
void copy_readable_rows(SQLite::Database& damaged, SQLite::Database& into);

}  // namespace noripan::store
