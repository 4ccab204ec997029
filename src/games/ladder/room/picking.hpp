#pragma once

#include "games/ladder/rules/game.hpp"
#include "room/round.hpp"

namespace noripan::ladder {

/// A draw in which each player picks a rail with `trace RAIL`. It is dealt before anyone picks, and
/// a pick is only a swap, so it stays as fair as any other. All is revealed when the last has
/// picked.
room::RoundResult start_picking(const room::Lineup& lineup, const Group& group);

// For the match of such a round.

/// A rail that is still free has its number for a name.
Visible seen_while_picking(const AnyMatch& match);
/// By rail: the player who has it, from 1, or 0 if it is free.
std::vector<int> owners_of_rails(const AnyMatch& match);

}  // namespace noripan::ladder
