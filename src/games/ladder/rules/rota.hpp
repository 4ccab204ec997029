// A rota gives everyone in a group one turn at a duty in each round.
#pragma once

#include <span>

#include "games/ladder/rules/group.hpp"
#include "games/ladder/rules/saved_group.hpp"

namespace noripan::ladder {

/// How many turns each is due: none if they have had theirs, one if not, and two if they were
/// absent when the last round ended without them. Once everyone has had theirs, nobody has.
std::vector<int> turns_due(std::span<const Regular> people, std::string_view rota,
                           std::span<const PastDraw> draws);

/// Leaves out those who are due less than enough others. The group is of those who are here, and
/// has no results yet.
Group by_turns(Group group, int to_pick, std::span<const Regular> people, const std::string& rota,
               std::span<const PastDraw> draws);

/// Whether it has changed whose turn it is.
inline bool counts_for_a_rota(const PastDraw& draw) {
    return draw.starts_round || !draw.picked.empty();
}

}  // namespace noripan::ladder
