#pragma once

#include "games/mines/rules/game.hpp"

// The solver's answers about a visible board. Any face but a number counts as covered.

namespace noripan::mines {

Result<Odds, Contradiction> find_odds(const Visible& game, const Budget& limits = {});

/// None if every safe cell is open.
Result<std::optional<Hint>, Contradiction> find_hint(const Visible& game,
                                                     const Budget& limits = {});

/// Flags the mines that a hint shows, and opens its cell.
std::vector<Touch> moves_for(const Hint& hint, const Visible& game);

}  // namespace noripan::mines
