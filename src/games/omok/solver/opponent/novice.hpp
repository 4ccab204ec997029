#pragma once

#include "base/random.hpp"
#include "games/omok/solver/board/board.hpp"

namespace noripan::omok::engine {

/// The chances in 100 of noticing the opponent's four, and three, when it is a solid row across or
/// down.
struct Attention {
    int to_fours = 100;
    int to_threes = 100;
};

/// Plays as a learner does: lengthens its own rows, stays near the last move, and looks no further
/// ahead. It overlooks diagonals and rows with a gap more often than others.
Point novice_move(const Board& board, Attention attention, Random& random);

}  // namespace noripan::omok::engine
