#pragma once

#include "games/ladder/groups/rows.hpp"
#include "store/store.hpp"

namespace noripan::ladder {

struct DrawNumber {
    int number = 1;
    /// If not, only this process knows of the draw until the store can be written again.
    bool stored = true;
};

/// The saved groups and the recent draws: `store.part<GroupStore>()`.
class GroupStore final : public store::Part {
public:
    explicit GroupStore(store::Store& store) : store_(store) {}

    /// Counts so many draws for some people in one transaction, and gives the first one's number.
    DrawNumber count_draws(const std::string& people, int count, CalendarTime now);

    /// With whatever other windows have saved meanwhile.
    const SavedGroups& read_groups();
    /// Without a group, deletes it. False if the name is in use and may not be replaced.
    bool save_group(const std::string& name, const std::optional<SavedGroup>& group,
                    bool may_replace);
    void add_to_history(const GroupDraw& made);

    void write_unwritten(SQLite::Database& database, bool file_lost) override;
    void note_written(SQLite::Database& database) override;

private:
    store::Store& store_;
    // Whole copies, to be written again if the file is damaged or removed.
    SavedGroups groups_;
    std::map<std::string, RecentDraw> draws_;

    std::map<std::string, std::optional<SavedGroup>> unwritten_groups_;
    std::set<std::string> unwritten_draws_;
    /// What was dropped from these groups has yet to be wiped from the files. They are as they
    /// were.
    SavedGroups unwiped_groups_;
};

}  // namespace noripan::ladder
