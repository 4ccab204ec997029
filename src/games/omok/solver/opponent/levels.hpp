#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "games/omok/rules/level.hpp"
#include "games/omok/solver/board/board.hpp"

namespace noripan::omok::engine {

/// How many positions a level searches for a move; 0 for one that plays by eye. Levels count
/// positions, not time, so a seed plays the same game on a slow machine.
std::int64_t nodes_of(Level level);

/// For a board with a stone on it, and a point that is allowed.
Point move_at(Level level, Board& board, Random& random, const Budget& limits = {});

}  // namespace noripan::omok::engine
