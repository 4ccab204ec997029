#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "games/omok/rules/state.hpp"

// What the computer does besides playing its best move. `nodes` is for the whole decision.
namespace noripan::omok::engine {

/// Under an opening rule, before play has begun.
Move opening_move(const State& state, std::int64_t nodes, Random& random, const Budget& limits);

Act answer_to_draw_offer(const State& state, std::int64_t nodes, const Budget& limits);

}  // namespace noripan::omok::engine
