#pragma once

#include "base/budget.hpp"
#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {

struct Defence {
    enum class Result { loses, holds, undecided };

    /// The one that holds, or else lasts longest. `no_point` if no move is allowed.
    Point move = no_point;
    Result result = Result::loses;
    /// If it loses: the moves of both sides that follow it, up to the five.
    std::size_t plies = 0;
};

/// Tries every answer of the side to move against the search for forced wins.
Defence best_defence(Board& board, const Budget& limits);

/// A forced win for the side to move, up to the five. Empty if none is found.
std::vector<Point> winning_line(Board& board, const Budget& limits);

/// By the search that the hint and the review read, which also finds wins that start quietly.
Verdict usual_verdict(Board& board, const Budget& limits);

}  // namespace noripan::omok::engine
