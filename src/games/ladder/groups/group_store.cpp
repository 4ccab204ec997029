#include "games/ladder/groups/group_store.hpp"

#include "games/ladder/groups/wiping.hpp"

namespace noripan::ladder {

DrawNumber GroupStore::count_draws(const std::string& people, int count, CalendarTime now) {
    RecentDraw& own = draws_[people];
    int last = own.number_at(now);
    const auto find_last = [&](SQLite::Database& database) {
        // Leaves room in an int for as many again as one command can make.
        constexpr int highest = 1'000'000'000;
        last = std::min(std::max(last, recent_draw(database, people).number_at(now)), highest);
    };
    const bool stored = store_.write([&](SQLite::Database& database) {
        find_last(database);
        write_draw(database, people, {now, last + count});
    });
    if (!stored) {
        store_.read(find_last);
        unwritten_draws_.insert(people);
    }
    own = {now, last + count};
    return {last + 1, stored};
}

const SavedGroups& GroupStore::read_groups() {
    if (unwritten_groups_.empty()) {
        store_.read_if_whole([&](SQLite::Database& database) { groups_ = all_groups(database); });
    }
    return groups_;
}

bool GroupStore::save_group(const std::string& name, const std::optional<SavedGroup>& group,
                            bool may_replace) {
    bool taken = false;
    if (const auto old = groups_.find(name);
        old != groups_.end() && old->second.extent != SavedGroup::Extent::trimmed &&
        (!group || group->names != old->second.names) && may_replace) {
        unwiped_groups_.insert(*old);
    }
    const bool stored = store_.write([&](SQLite::Database& database) {
        taken = !may_replace && all_groups(database).contains(name);
        if (!taken) {
            write_group(database, name, group);
            if (group) {
                rename_in_past_draws(database, name, group->draws);
            }
        }
    });
    if (!stored) {
        std::vector<PastDraw> draws = std::move(groups_[name].draws);
        groups_.erase(name);
        unwritten_groups_[name].reset();
        if (group) {
            groups_[name] = *group;
            groups_[name].draws = std::move(draws);
            unwritten_groups_[name] = groups_[name];
        }
    }
    return !taken;
}

void GroupStore::add_to_history(const GroupDraw& made) {
    const bool stored = store_.write(
        [&](SQLite::Database& database) { write_past_draw(database, made.group_name, made.draw); });
    if (const auto group = groups_.find(made.group_name); !stored && group != groups_.end()) {
        std::erase_if(group->second.draws,
                      [&](const PastDraw& past) { return past.seal == made.draw.seal; });
        group->second.draws.push_back(made.draw);
        unwritten_groups_[made.group_name] = group->second;
    }
}

void GroupStore::write_unwritten(SQLite::Database& database, bool file_lost) {
    if (file_lost) {
        // It leaves alone what another window has put into the new file first.
        const SavedGroups there = all_groups(database);
        for (const auto& [name, group] : groups_) {
            if (!there.contains(name)) {
                write_group(database, name, group);
            }
        }
    }
    for (const auto& [name, group] : unwritten_groups_) {
        write_group(database, name, group);
    }
    for (const auto& [people, draw] : draws_) {
        if (unwritten_draws_.contains(people) || (file_lost && draw.number > 0)) {
            write_draw(database, people, draw);
        }
    }
}

void GroupStore::note_written(SQLite::Database& database) {
    unwritten_groups_.clear();
    unwritten_draws_.clear();
    while (!unwiped_groups_.empty()) {
        const auto& [name, as_it_was] = *unwiped_groups_.begin();
        wipe_old_list(database, store_.folder(), name, as_it_was.names);
        unwiped_groups_.erase(unwiped_groups_.begin());
    }
}

}  // namespace noripan::ladder
