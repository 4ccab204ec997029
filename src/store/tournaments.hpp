#pragma once

#include "store/store.hpp"
#include "tournament/tournament.hpp"

namespace noripan::store {

/// `store.part<TournamentStore>()`
class TournamentStore final : public Part {
public:
    explicit TournamentStore(Store& store) : store_(store) {}

    /// The last that was changed comes first. One that cannot be read stays in the database.
    std::vector<tournament::Tournament> read();
    /// False if another window has changed it since it was read, and then that version stays.
    bool save(const tournament::Tournament& event, CalendarTime now);
    void erase(const std::string& id);

    void write_unwritten(SQLite::Database& database, bool file_lost) override;
    void note_written(SQLite::Database& database) override;

private:
    struct Row {
        std::int64_t saved_at = 0;
        /// Empty for one that is to be deleted.
        std::string json;
        bool unwritten = false;
    };

    Store& store_;
    /// By id: whole copies, to be written again if the file is damaged or removed.
    std::map<std::string, Row> rows_;
};

}  // namespace noripan::store
