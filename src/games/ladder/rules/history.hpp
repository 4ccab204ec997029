#pragma once

#include <span>

#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {

/// Who got each result, as far as that is revealed, in the order of the results.
std::vector<PastDraw::Share> shares_of(const Group& group, const Visible& draw);

/// The latest whole draw of teams, or null.
const PastDraw* last_teams_in(std::span<const PastDraw> draws);

/// Asks that as few as possible of that draw's teammates meet again. The group is of those who are
/// here, and has its results.
Group with_new_teammates(Group group, std::span<const Regular> people, const PastDraw& last);

/// Of those who answer to a name, the one who is most `wanted`, if any is wanted at all. A present
/// name counts before a former one.
std::optional<std::size_t> find_regular(std::span<const Regular> people, const std::string& name,
                                        std::span<const int> wanted);

}  // namespace noripan::ladder
