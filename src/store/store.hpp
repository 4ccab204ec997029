#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <set>

#include "store/open_games.hpp"
#include "store/preferences.hpp"
#include "store/records.hpp"

namespace noripan::store {

/// What was kept from the last run.
struct Kept {
    Preferences preferences;
    std::vector<AnyTable> tables;
    std::set<std::string> played_dailies;
    /// Why an open game could not be restored. It stays in the database.
    std::optional<GameFileError> unreadable_game;
};

struct TableChange {
    GameChoice game;
    TableFacts facts;
    /// The moves after the first `lines_kept` are replaced by the new ones.
    std::size_t lines_kept = 0;
    std::vector<std::string> new_lines;
};

/// What one frame changed. It is written whole or not at all, so a game cannot count twice.
struct Changes {
    std::vector<TableChange> tables;
    std::vector<NewRecord> records;
    NamedValues preferences;
    std::set<std::string> played_dailies;

    bool empty() const {
        return tables.empty() && records.empty() && preferences.empty() && played_dailies.empty();
    }
};

/// The player's data, for one window. Nothing here throws or gives up: what cannot be written is
/// held and tried again with the next change, and `health` says how things stand.
///
/// `stage` may be called from any thread and never touches the disk. The rest belongs to one thread
/// at a time.
class Store {
public:
    explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Takes over the latest open games that no other window holds.
    Kept load();
    /// Only the shelf, which takes over nothing.
    Shelf read_shelf();

    void stage(Changes changes);
    void write_staged();

    /// Runs statements that only read, even on a read-only disk. False if there is no database.
    bool read(const std::function<void(SQLite::Database&)>& work);
    bool write(const std::function<void(SQLite::Database&)>& work);

    const StoreHealth& health() const { return health_; }

private:
    struct Held {
        TableRow open;
        bool unwritten = false;
    };

    void absorb(Changes changes);
    void write_unwritten(SQLite::Database& database);
    void connect();
    /// Deals with a failure, and says whether trying again may work.
    bool recover_from(const std::exception& error);

    std::filesystem::path folder_;
    std::optional<WindowLock> lock_;
    Connection connection_;
    StoreHealth health_;

    /// Whole copies, so that they can be written again into a database that replaces a damaged one.
    std::array<std::optional<Held>, Games::ids.size()> held_;
    Changes unwritten_;

    std::mutex staged_mutex_;
    std::vector<Changes> staged_;
};

}  // namespace noripan::store
