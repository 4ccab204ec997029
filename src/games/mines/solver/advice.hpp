#pragma once

#include "games/mines/rules/game.hpp"

// The solver's answers about a visible board. Any face but a number counts as covered.

namespace noripan::mines {

Result<Odds, Contradiction> find_odds(const Visible& game, const std::stop_token& stop = {});

/// None if every safe cell is open.
Result<std::optional<Hint>, Contradiction> find_hint(const Visible& game,
                                                     const std::stop_token& stop = {});

}  // namespace noripan::mines
