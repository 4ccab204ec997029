#include "games/ladder/groups/wiping.hpp"

#include <fstream>
#include <sstream>
#include <unordered_set>

#include "games/ladder/groups/rows.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/schema.hpp"
#include "store/sql.hpp"

namespace noripan::ladder {
namespace {

void drop_free_pages(SQLite::Database& database) {
    database.exec("VACUUM");
    if (database.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
        throw std::runtime_error("another window is reading the database");
    }
}

/// The backup gets the group as it is now, so that going back to it loses no names.
void wipe_backup(const std::string& path, const std::string& name, const SavedGroup* now) {
    SQLite::Database backup(path, SQLite::OPEN_READWRITE);
    const SavedGroup kept = now != nullptr ? *now : SavedGroup{};
    store::in_transaction(backup, [&] {
        store::forget_form_names(backup);
        store::execute(backup, "UPDATE settings SET value = ? WHERE name = ?",
                       now != nullptr ? kept.column + '\n' + kept.names : "",
                       "ladder/group/" + name);
        if (backup.tableExists("saved_groups")) {
            store::execute(backup,
                           "UPDATE saved_groups SET names = ?, chosen_column = ? WHERE name = ?",
                           kept.names, kept.column, name);
        }
        if (backup.tableExists("group_details")) {
            store::execute(
                backup,
                "UPDATE group_details SET corrections = ?, kept_apart = ?, balanced_on = '' "
                "WHERE name = ?",
                kept.corrections, kept.kept_apart, name);
            rename_in_past_draws(backup, name, kept.draws);
            if (now == nullptr) {
                store::execute(backup, "DELETE FROM group_draws WHERE name = ?", name);
            }
        }
    });
    drop_free_pages(backup);
}

/// SQLite cannot be trusted to change a damaged file, so the list's bytes are overwritten. They are
/// looked for in short pieces, since a long text is spread over several pages.
void wipe_damaged(const std::string& path, std::string_view list) {
    constexpr std::size_t piece = 12;
    std::fstream file(native_path(path), std::ios::in | std::ios::out | std::ios::binary);
    const std::string bytes = (std::ostringstream() << file.rdbuf()).str();
    std::unordered_set<std::string_view> pieces;
    for (std::size_t start = 0; start + piece <= list.size(); ++start) {
        pieces.insert(list.substr(start, piece));
    }
    for (std::size_t start = 0; start + piece <= bytes.size(); ++start) {
        if (pieces.contains(std::string_view(bytes).substr(start, piece))) {
            file.seekp(static_cast<std::streamoff>(start)) << std::string(piece, ' ');
        }
    }
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + file_name_of(path));
    }
}

}  // namespace

void wipe_old_list(SQLite::Database& database, const std::string& folder, const std::string& group,
                   const std::string& old_list) {
    drop_free_pages(database);
    const SavedGroups groups = all_groups(database);
    const auto now = groups.find(group);
    for (const auto& entry : std::filesystem::directory_iterator(native_path(folder))) {
        const std::string path = path_text(entry.path());
        const std::string name = file_name_of(path);
        if (name.starts_with("noripan-version-") && name.ends_with(".db")) {
            wipe_backup(path, group, now != groups.end() ? &now->second : nullptr);
        } else if (name.starts_with("noripan-damaged-") && !name.ends_with("-shm")) {
            wipe_damaged(path, old_list);
        }
    }
}

}  // namespace noripan::ladder
