#include "games/ladder/rules/history.hpp"

#include <algorithm>
#include <set>

namespace noripan::ladder {

std::vector<PastDraw::Share> shares_of(const Group& group, const Visible& draw) {
    std::vector<PastDraw::Share> shares;
    for (std::string& result : distinct_results(group)) {
        shares.push_back({std::move(result)});
    }
    std::vector<std::string> result_of(draw.names.size());
    for (const Path& path : draw.paths) {
        result_of[path.start()] = draw.results[path.end()];
    }
    for (std::size_t rail = 0; rail < result_of.size(); ++rail) {
        if (const auto share = std::ranges::find(shares, result_of[rail], &PastDraw::Share::result);
            share != shares.end()) {
            share->names.push_back(draw.names[rail]);
        }
    }
    std::erase_if(shares, [](const PastDraw::Share& share) { return share.names.empty(); });
    return shares;
}

std::optional<GroupDraw> Game::for_history(const Setup& setup, const Visible& draw) {
    if (!setup.group || setup.group->occasion.group_name.empty() || draw.paths.empty()) {
        return std::nullopt;
    }
    const Group& group = *setup.group;
    PastDraw past{.seal = draw.seal,
                  .day = group.occasion.day.value_or(Day{}),
                  .title = group.occasion.title,
                  .shares = shares_of(group, draw),
                  .starts_round = group.conditions.turns_had == 0,
                  .all_revealed = draw.outcome.over()};
    if (picks_one(group) && stands_out(group, past.shares.front().result)) {
        past.picked = past.shares.front().names.front();
    }
    return GroupDraw{group.occasion.group_name, std::move(past)};
}

std::vector<bool> turns_had(std::span<const std::string> names, std::span<const PastDraw> draws) {
    // Two people may share a name, and then it has two turns.
    std::multiset<std::string> picked;
    for (const PastDraw& draw : draws) {
        if (draw.starts_round) {
            picked.clear();
        }
        picked.insert(draw.picked);
    }
    std::vector<bool> had;
    for (const std::string& name : names) {
        had.push_back(!picked.extract(name).empty());
    }
    return std::count(had.begin(), had.end(), false) == 0 ? std::vector<bool>(names.size()) : had;
}

Group by_turns(Group group, std::span<const PastDraw> draws) {
    const std::vector<bool> had = turns_had(group.names, draws);
    std::vector<std::string> waiting;
    for (std::size_t place = 0; place < had.size(); ++place) {
        if (!had[place]) {
            waiting.push_back(group.names[place]);
        }
    }
    group.conditions.turns_had = static_cast<int>(had.size() - waiting.size());
    if (waiting.size() == 1) {
        group.conditions.last_turn =
            static_cast<int>(std::find(had.begin(), had.end(), false) - had.begin());
    } else {
        group.names = std::move(waiting);
    }
    return group;
}

}  // namespace noripan::ladder
