#include "games/ladder/groups/tasks.hpp"

#include "games/ladder/groups/group_store.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"

namespace noripan::ladder {

const SavedGroups& groups_in(const Stage& stage) {
    static const SavedGroups none;
    const auto* groups = std::any_cast<SavedGroups>(stage.kept);
    return groups != nullptr ? *groups : none;
}

void save_group(const Stage& stage, const std::string& name,
                const std::optional<SavedGroup>& group) {
    // The player may replace only a group that they could see.
    const bool may_replace = groups_in(stage).contains(name);
    stage.ask(AskStore{stage.game, [=](store::Store& store, CalendarTime /*now*/) {
                           auto& groups = store.part<GroupStore>();
                           const bool saved = groups.save_group(name, group, may_replace);
                           return StoreAnswer{
                               .kept = groups.read_groups(),
                               .complaint =
                                   saved ? Sentence() : notice::naming(words::name_is_taken, name)};
                       }});
}

StoreTask load_groups() {
    return [](store::Store& store, CalendarTime /*now*/) {
        return StoreAnswer{store.part<GroupStore>().read_groups()};
    };
}

StoreTask add_to_history(const GroupDraw& made) {
    return [=](store::Store& store, CalendarTime now) {
        store.part<GroupStore>().add_to_history(made);
        return load_groups()(store, now);
    };
}

StoreTask give_turns_back(const GroupDraw& made) {
    return [=](store::Store& store, CalendarTime now) {
        store.write([&](SQLite::Database& database) {
            forget_turns(database, made.group_name, made.draw.seal);
        });
        return load_groups()(store, now);
    };
}

StoreTask open_past_draw(const PastDraw& draw) {
    return [=](store::Store& store, CalendarTime /*now*/) {
        StoreAnswer answer;
        store.read([&](SQLite::Database& database) {
            answer.record_to_open = record_of_draw(database, draw);
        });
        answer.complaint = answer.record_to_open ? Sentence() : words::draw_not_kept;
        return answer;
    };
}

StoreTask count_draw(const std::string& people) {
    return [=](store::Store& store, CalendarTime now) {
        const auto [number, stored] = store.part<GroupStore>().count_draws(people, 1, now);
        return StoreAnswer{.reply = number,
                           .complaint = stored ? Sentence() : words::draw_not_counted};
    };
}

}  // namespace noripan::ladder
