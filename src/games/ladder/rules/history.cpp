#include "games/ladder/rules/history.hpp"

#include <algorithm>

#include "games/ladder/rules/teams.hpp"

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
                  .all_revealed = draw.outcome.over(),
                  .rota = group.conditions.rota,
                  .kept_turns = group.conditions.kept_turns};
    if (group.conditions.turns_had && past.shares.front().result == group.results.front()) {
        past.picked = past.shares.front().names;
    }
    // Those who fill the places that the last of a round leave over have the first turns of the
    // next.
    if (const std::vector<int>& last = group.conditions.last_turns;
        !last.empty() && !group.conditions.round_goes_on &&
        std::ssize(last) < number_picked(group)) {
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

std::optional<std::size_t> find_regular(std::span<const Regular> people, const std::string& name,
                                        std::span<const int> wanted) {
    std::optional<std::size_t> best;
    const auto fit = [&](std::size_t person) {
        return std::pair(people[person].names.front() == name, wanted[person]);
    };
    for (std::size_t person = 0; person < people.size(); ++person) {
        if (wanted[person] > 0 && std::ranges::count(people[person].names, name) > 0 &&
            (!best || fit(person) > fit(*best))) {
            best = person;
        }
    }
    return best;
}

const PastDraw* last_teams_in(std::span<const PastDraw> draws) {
    for (std::size_t place = draws.size(); place-- > 0;) {
        Group shape;
        for (const auto& [result, names] : draws[place].shares) {
            shape.results.insert(shape.results.end(), names.size(), result);
        }
        if (draws[place].all_revealed && kind_of(shape) == DrawKind::teams) {
            return &draws[place];
        }
    }
    return nullptr;
}

Group with_new_teammates(Group group, std::span<const Regular> people, const PastDraw& last) {
    std::vector<std::string> team_of(people.size());
    std::vector<int> has_no_team(people.size(), 1);
    for (const auto& [team, names] : last.shares) {
        for (const std::string& name : names) {
            if (const auto person = find_regular(people, name, has_no_team)) {
                team_of[*person] = team;
                has_no_team[*person] = 0;
            }
        }
    }
    for (std::size_t person = 0; person < people.size(); ++person) {
        if (people[person].is_here) {
            // No label has a tab.
            group.conditions.last_teams.push_back(
                team_of[person].empty() ? '\t' + std::to_string(person) : team_of[person]);
        }
    }
    group.conditions.old_pairs =
        fewest_pairs(group.conditions.last_teams, distinct_results(group).size());
    return group;
}

}  // namespace noripan::ladder
