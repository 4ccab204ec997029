#pragma once

#include "games/omok/solver/board/board.hpp"

namespace noripan::omok::engine {

/// If the position is a puzzle of defence at that level, a move that holds. Neither side has a
/// four.
std::optional<Point> rare_defence(int level, Board& board);

}  // namespace noripan::omok::engine
