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
    if (group.conditions.turns_had && past.shares.front().result == group.results.front()) {
        past.picked = past.shares.front().names;
    }
    // Those who fill the places that the last of a round leave over have the first turns of the
    // next.
    if (const std::vector<int>& last = group.conditions.last_turns;
        !last.empty() && std::ssize(last) < number_picked(group)) {
        past.starts_round = true;
        for (const int place : last) {
            if (const auto found = std::ranges::find(past.picked, group.names[place]);
                found != past.picked.end()) {
                past.picked.erase(found);
            }
        }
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
        picked.insert(draw.picked.begin(), draw.picked.end());
    }
    std::vector<bool> had;
    for (const std::string& name : names) {
        had.push_back(!picked.extract(name).empty());
    }
    return std::count(had.begin(), had.end(), false) == 0 ? std::vector<bool>(names.size()) : had;
}

Group by_turns(Group group, int to_pick, std::span<const PastDraw> draws) {
    const std::vector<bool> had = turns_had(group.names, draws);
    std::vector<std::string> waiting;
    std::vector<int> places;
    for (std::size_t place = 0; place < had.size(); ++place) {
        if (!had[place]) {
            waiting.push_back(group.names[place]);
            places.push_back(static_cast<int>(place));
        }
    }
    group.conditions.turns_had = static_cast<int>(had.size() - waiting.size());
    if (std::ssize(waiting) <= to_pick) {
        group.conditions.last_turns = std::move(places);
    } else {
        group.names = std::move(waiting);
    }
    return group;
}

}  // namespace noripan::ladder
