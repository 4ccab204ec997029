#pragma once

#include "state/action.hpp"
#include "state/game_state.hpp"

namespace noripan {

/// What an action would spend that cannot be had back, in words for the question that comes first.
/// Empty if it is free.
Sentence cost_of(const GameState& state, const Action& action);

}  // namespace noripan
