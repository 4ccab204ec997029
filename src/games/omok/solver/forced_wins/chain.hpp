#pragma once

#include <span>
#include <vector>

#include "games/omok/solver/board/board.hpp"
#include "games/omok/solver/forced_wins/effort.hpp"

// What can be said of a chain of fours that is already known. In all of this the attacker is to
// move and has no five to make.

namespace noripan::omok::engine {

/// Fours and their blocks in turn, up to the four that cannot be stopped.
using Chain = std::vector<Point>;

/// After a four: the block, or `no_point` if there are two to make or the only one is banned.
Point saving_block(const Board& board);

/// Whether the chain wins here, move for move.
bool chain_wins(Board& board, std::span<const Point> chain, Effort& effort);

/// A winning chain without the fours that it does not need.
Chain without_idle_fours(Board& board, Chain chain, Effort& effort);

struct WeakPoints {
    /// Where one more stone of the defender's might break the chain.
    PointSet points;
    /// If so, a stone anywhere else might too: one ban can hang on another, across the board.
    bool depend_on_bans = false;
};

WeakPoints weak_points_of(Board& board, std::span<const Point> chain, Effort& effort);

}  // namespace noripan::omok::engine
