#pragma once

#include <functional>

#include "base/random.hpp"
#include "games/omok/solver/forced_wins/chain.hpp"

namespace noripan::omok::engine {

/// The lowest level whose wins are found beforehand, by tools/omok_puzzles.
inline constexpr int first_banked_level = 4;

struct ChainLength {
    int fewest_fours = 0;
    int most_fours = 0;
};

/// The shortest win of the side to move, if it is a chain of that length.
std::optional<Chain> chain_of(Board& board, ChainLength length);

/// The same for all sets of points that are turns or mirror images of each other.
std::vector<Point> in_any_orientation(std::span<const Cell> points);

/// Plays one game between learners who overlook their own fours, and so pile up chances. Offers
/// each position in which `mover` is to move and neither side has a four, until one is taken.
bool find_position(Rule rule, Side mover, Random& random, const std::function<bool(Board&)>& take);

}  // namespace noripan::omok::engine
