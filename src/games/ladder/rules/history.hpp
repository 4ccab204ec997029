#pragma once

#include <span>

#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {

/// Who got each result, as far as that is revealed, in the order of the results.
std::vector<PastDraw::Share> shares_of(const Group& group, const Visible& draw);

/// Leaves out those who have had their turn. The group has no results yet.
Group by_turns(Group group, int to_pick, std::span<const PastDraw> draws);

/// For each name, whether it has been picked in the round of turns that is under way. Once everyone
/// has been, nobody has.
std::vector<bool> turns_had(std::span<const std::string> names, std::span<const PastDraw> draws);

}  // namespace noripan::ladder
