#pragma once

#include "games/mines/solver/counter.hpp"

namespace noripan::mines {

/// Risks by spot for a position that is too hard to count, each from the clues near it. A 0 or a 1
/// is still certain. None if those clues contradict each other.
std::optional<std::vector<double>> estimate_risks(const Knowledge& known, Counter& counter,
                                                  const Budget& budget);

/// The clues in a rectangle, which may reach beyond the board.
std::vector<Spot> clues_between(const Knowledge& known, Cell first, Cell last);

}  // namespace noripan::mines
