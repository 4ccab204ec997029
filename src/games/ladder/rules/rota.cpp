#include "games/ladder/rules/rota.hpp"

#include <algorithm>

#include "games/ladder/rules/history.hpp"

namespace noripan::ladder {

std::vector<int> turns_due(std::span<const Regular> people, std::string_view rota,
                           std::span<const PastDraw> draws) {
    std::vector<int> due(people.size(), 1);
    for (const PastDraw& draw : draws) {
        if (draw.rota != rota) {
            continue;
        }
        if (draw.starts_round) {
            std::ranges::fill(due, 1);
            std::vector<int> has_none_kept = due;
            for (const std::string& name : draw.kept_turns) {
                if (const auto person = find_regular(people, name, has_none_kept)) {
                    has_none_kept[*person] = 0;
                    due[*person] = 2;
                }
            }
        }
        for (const std::string& name : draw.picked) {
            if (const auto person = find_regular(people, name, due)) {
                --due[*person];
            }
        }
    }
    return std::ranges::count(due, 0) == std::ssize(due) ? std::vector<int>(due.size(), 1) : due;
}

Group by_turns(Group group, int to_pick, std::span<const Regular> people, const std::string& rota,
               std::span<const PastDraw> draws) {
    const std::vector<int> due = turns_due(people, rota, draws);
    const auto here_and_due = [&](int least) {
        int count = 0;
        for (std::size_t person = 0; person < people.size(); ++person) {
            count += people[person].is_here && due[person] >= least ? 1 : 0;
        }
        return count;
    };
    // Those who are due so many draw lots for the places that those who are due more leave over.
    int contested = 2;
    while (contested > 0 && here_and_due(contested) <= to_pick) {
        --contested;
    }
    const bool ends_round = here_and_due(1) < to_pick;
    Conditions& conditions = group.conditions;
    conditions.rota = rota;
    conditions.turns_had = here_and_due(1) > 0 ? static_cast<int>(std::ranges::count(due, 0)) : 0;
    group.names.clear();
    for (std::size_t person = 0; person < people.size(); ++person) {
        const auto& [names, is_here] = people[person];
        if (is_here && due[person] > contested) {
            conditions.last_turns.push_back(static_cast<int>(group.names.size()));
        }
        if (is_here && due[person] >= contested) {
            group.names.push_back(names.front());
        }
        if (ends_round ? !is_here && due[person] > 0
                       : conditions.turns_had == 0 && due[person] == 2) {
            conditions.kept_turns.push_back(names.front());
        }
    }
    conditions.round_goes_on = contested == 1 && !conditions.last_turns.empty();
    return group;
}

}  // namespace noripan::ladder
