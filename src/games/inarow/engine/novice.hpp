#pragma once

#include "core/random.hpp"
#include "games/inarow/engine/board.hpp"

namespace noripan::inarow::engine {

/// The chances in 100 of noticing the opponent's four, and three, when it is a solid row across or
/// down.
struct Attention {
    int to_fours = 100;
    int to_threes = 100;
};

/// Plays as a learner does: lengthens its own rows, stays near the last move, and looks no further
/// ahead. It overlooks diagonals and rows with a gap more often than others.
Point novice_move(const Board& board, Attention attention, Random& random);

}  // namespace noripan::inarow::engine
