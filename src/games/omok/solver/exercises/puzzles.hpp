#pragma once

#include <functional>

#include "base/random.hpp"
#include "games/omok/solver/board/board.hpp"

namespace noripan::omok::engine {

/// The lowest level whose puzzles are found beforehand, by tools/omok_puzzles.
inline constexpr int first_banked_level = 4;

inline constexpr int symmetries = 8;
/// A point of a puzzle's board, in one of its symmetries.
Cell turned(Cell point, int symmetry);
/// The same for all sets of points that are turns or mirror images of each other.
std::vector<Point> in_any_orientation(std::span<const Cell> points);

/// Plays one game between learners who overlook their own fours, and so pile up chances. Offers
/// each position in which Black is to move and neither side has a four, until one is taken.
bool find_position(Rule rule, Random& random, const std::function<bool(Board&)>& take);

}  // namespace noripan::omok::engine
