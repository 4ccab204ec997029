#pragma once

// store: what outlasts a run, which is the database and the game file.

#include <array>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "store/groups.hpp"
#include "store/learning.hpp"
#include "store/open_games.hpp"
#include "store/preferences.hpp"
#include "store/records.hpp"

namespace noripan::store {

/// What was kept from the last run.
struct SavedState {
    Preferences preferences;
    std::vector<AnyTable> tables;
    std::vector<AnyTable> parked;
    std::set<std::string> played_dailies;
    SavedGroups groups;
    Learning learning;
    /// Why an open game could not be restored. It stays in the database.
    std::optional<GameFileError> unreadable_game;
};

struct TableChange {
    GameChoice game;
    TableFacts facts;
    /// The moves after the first `lines_kept` are replaced by the new ones.
    std::size_t lines_kept = 0;
    std::vector<std::string> new_lines;
    bool parked = false;
};

/// What one frame changed. It is written whole or not at all, so a game cannot count twice.
struct Changes {
    std::vector<TableChange> tables;
    std::vector<NewRecord> records;
    /// The game files of abandoned games that were brought back.
    std::vector<std::string> withdrawn;
    NamedValues preferences;
    std::set<std::string> played_dailies;
    std::vector<LearningEvent> learnt;
    std::vector<io::ShowAid> aids;

    bool empty() const {
        return tables.empty() && records.empty() && withdrawn.empty() && preferences.empty() &&
               played_dailies.empty() && learnt.empty() && aids.empty();
    }
};

struct DrawNumber {
    int number = 1;
    /// Otherwise only this process knows of the draw, until the store can be written again.
    bool stored = true;
};

/// The player's data, for one window. Nothing here throws or gives up: what cannot be written is
/// held and tried again with the next change, and `health` says how things stand.
///
/// `stage` may be called from any thread and never touches the disk. The rest belongs to one thread
/// at a time.
class Store {
public:
    explicit Store(std::string folder) : folder_(std::move(folder)) {}

    /// Takes over the latest open games that no other window holds.
    SavedState load(Language unless_chosen = Language::english);

    void stage(Changes changes);
    void write_staged();

    /// Counts so many draws for some people in one transaction, and gives the first one's number.
    DrawNumber count_draws(const std::string& people, int count, CalendarTime now);

    /// With whatever other windows have saved meanwhile.
    const SavedGroups& read_groups();
    /// Without a group, deletes it. False if the name is in use and may not be replaced.
    bool save_group(const std::string& name, const std::optional<SavedGroup>& group,
                    bool may_replace);

    void add_to_history(const GroupDraw& made);

    /// In all windows, with what this one has yet to write.
    Learning read_learning();

    /// This window's games that have turned out to be in another too, each given once.
    std::vector<AnyTable> take_seen_elsewhere() { return std::exchange(seen_elsewhere_, {}); }

    /// Runs statements that only read, even on a read-only disk. False if there is no database.
    bool read(const std::function<void(SQLite::Database&)>& work);
    /// In one transaction with whatever is still unwritten.
    bool write(const std::function<void(SQLite::Database&)>& work);

    const std::string& folder() const { return folder_; }
    const StoreHealth& health() const { return health_; }

private:
    struct Held {
        TableRow open;
        bool unwritten = false;
    };

    /// A game that was under way when this window began.
    struct Restored {
        TableSlot slot;
        TableRow found;
        /// Otherwise the disk took no writes then, and another window can take it too.
        bool claimed = true;
    };

    void read_saved(SQLite::Database& database, SavedState& saved);
    void claim_restored_games(SQLite::Database& database);
    void write_record(SQLite::Database& database, const NewRecord& record);
    void note_seen_elsewhere(const std::string& game_file);
    bool catch_up();
    void absorb(Changes changes);
    void write_unwritten(SQLite::Database& database);
    void write_again(SQLite::Database& database);
    void mark_written();
    void wipe_dropped_columns();
    void connect();
    void lose_file();
    const WindowLock& window_lock();
    /// Deals with a failure, and says whether trying again may work.
    bool recover_from(const std::exception& error);

    std::string folder_;
    std::optional<WindowLock> lock_;
    Connection connection_;
    StoreHealth health_;

    // Whole copies of all but the records, to be written again if the file is damaged or removed.
    std::array<std::optional<Held>, TableSlot::count> held_;
    NamedValues settings_;
    std::set<std::string> played_dailies_;
    SavedGroups groups_;
    Learning learning_;
    std::map<std::string, RecentDraw> draws_;
    bool file_lost_ = false;

    std::vector<Restored> restored_;
    std::vector<AnyTable> seen_elsewhere_;
    /// What was dropped from these groups has yet to be wiped from the files. By name, as they
    /// were.
    SavedGroups unwiped_groups_;

    Changes unwritten_;
    std::map<std::string, std::optional<SavedGroup>> unwritten_groups_;
    std::set<std::string> unwritten_draws_;

    std::mutex staged_mutex_;
    std::vector<Changes> staged_;
};

}  // namespace noripan::store
