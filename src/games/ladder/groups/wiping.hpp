#pragma once

#include "store/database.hpp"

namespace noripan::ladder {

/// After a group has been trimmed or deleted, takes what it held out of the database's free pages
/// and journal, and out of the backups and damaged files beside it. Call it outside a transaction.
void wipe_old_list(SQLite::Database& database, const std::string& folder, const std::string& group,
                   const std::string& old_list);

}  // namespace noripan::ladder
