#pragma once

#include "games/omok/explorer/tasks.hpp"
#include "store/store.hpp"

namespace noripan::omok {

/// The explorer's games as they were last read. Only what has changed since is read again.
class ExplorerStore final : public store::Part {
public:
    explicit ExplorerStore(store::Store& store) : store_(store) {}

    bool is_open() const { return is_open_; }
    /// With whatever other windows have done meanwhile.
    const ExplorerGames& read();
    /// These are false if the disk refuses.
    bool add_file(const std::string& name, const Book& book);
    bool remove_file(const std::string& digest);

    // It holds nothing back for later: the player still has the file.
    void write_unwritten(SQLite::Database& /*database*/, bool /*file_lost*/) override {}
    void note_written(SQLite::Database& /*database*/) override {}

private:
    /// The games of each record, by its id and its end, since an id can be used again.
    using RecordGames = std::map<std::pair<std::int64_t, std::int64_t>, Book>;

    static bool follow(RecordGames& known, SQLite::Database& database, Collection collection);
    void read_imported(SQLite::Database& database);

    store::Store& store_;
    bool is_open_ = false;
    RecordGames own_;
    RecordGames replays_;
    ExplorerGames games_;
};

}  // namespace noripan::omok
