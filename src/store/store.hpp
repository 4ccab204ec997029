#pragma once

// store: what outlasts a run, which is the database and the game file.

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <typeindex>
#include <utility>

#include "store/learning.hpp"
#include "store/open_games.hpp"
#include "store/preferences.hpp"
#include "store/records.hpp"

namespace noripan::store {

/// What was kept from the last run.
struct SavedState {
    Preferences preferences;
    GameSettings game_settings;
    std::vector<Table> tables;
    std::set<std::string> played_dailies;
    std::map<const AnyGame*, std::any> kept;
    Learning learning;
    /// Why an open game could not be restored. It stays in the database.
    std::optional<GameFileError> unreadable_game;
};

struct TableChange {
    TableSlot slot;
    TableFacts facts;
    /// The moves after the first `lines_kept` are replaced by the new ones.
    std::size_t lines_kept = 0;
    std::vector<std::string> new_lines;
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

/// A game's own share of the database. Like the rest, it holds on to what the disk refuses.
class Part {
public:
    Part() = default;
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() = default;

    /// Is called in every transaction. After `file_lost`, the file has nothing of what it knows.
    virtual void write_unwritten(SQLite::Database& database, bool file_lost) = 0;
    /// Is called once that is committed. If it throws, it is called again after the next.
    virtual void note_written(SQLite::Database& database) = 0;
};

/// The player's data, for one window. Nothing here throws or gives up: what cannot be written is
/// held and tried again with the next change, and `health` says how things stand.
///
/// `stage` may be called from any thread and never touches the disk. The rest belongs to one thread
/// at a time.
class Store {
public:
    /// Of a person in the data folder `home`; with none, of the one who played last.
    explicit Store(std::string home, std::optional<PersonId> person = {});

    /// Takes over the latest open games that no other window holds.
    SavedState load(Language unless_chosen = Language::english);

    void stage(Changes changes);
    void write_staged();

    /// Made from this store when it is first asked for.
    template <std::derived_from<Part> Kind>
    Kind& part() {
        std::unique_ptr<Part>& held = parts_[typeid(Kind)];
        held = held ? std::move(held) : std::make_unique<Kind>(*this);
        return static_cast<Kind&>(*held);
    }

    /// In all windows, with what this one has yet to write.
    Learning read_learning();

    /// This window's games that have turned out to be in another too, each given once.
    std::vector<Table> take_seen_elsewhere() { return std::exchange(seen_elsewhere_, {}); }

    /// Runs statements that only read, even on a read-only disk. False if there is no database.
    bool read(const std::function<void(SQLite::Database&)>& work);
    /// The same, but false for a new file that does not yet have what this window knows.
    bool read_if_whole(const std::function<void(SQLite::Database&)>& work);
    /// In one transaction with whatever is still unwritten.
    bool write(const std::function<void(SQLite::Database&)>& work);

    const std::string& home() const { return home_; }
    const PersonId& person() const { return person_; }
    const std::string& folder() const { return folder_; }
    const StoreHealth& health() const { return health_; }

private:
    struct Held {
        TableSlot slot;
        TableRow open;
        bool unwritten = false;
    };

    /// A game that was under way when this window began.
    struct Restored {
        TableSlot slot;
        TableRow found;
        /// False if the disk took no writes then, so that another window may have restored it too.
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
    void tell_parts();
    void connect();
    void lose_file();
    const WindowLock& window_lock();
    /// Deals with a failure, and says whether trying again may work.
    bool recover_from(const std::exception& error);

    std::string home_;
    PersonId person_;
    std::string folder_;
    std::optional<WindowLock> lock_;
    Connection connection_;
    StoreHealth health_;

    // Whole copies of all but the records, to be written again if the file is damaged or removed.
    std::map<std::string, Held> held_;
    NamedValues settings_;
    std::set<std::string> played_dailies_;
    Learning learning_;
    std::map<std::type_index, std::unique_ptr<Part>> parts_;
    bool file_lost_ = false;

    std::vector<Restored> restored_;
    std::vector<Table> seen_elsewhere_;
    Changes unwritten_;

    std::mutex staged_mutex_;
    std::vector<Changes> staged_;
};

}  // namespace noripan::store
