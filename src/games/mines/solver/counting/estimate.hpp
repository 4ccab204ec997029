#pragma once

#include "games/mines/solver/counting/counter.hpp"

namespace noripan::mines {

/// Risks by spot for a position that is too hard to count, each from the clues near it. A 0 or a 1
/// is still certain. None if those clues contradict each other.
std::optional<std::vector<double>> estimate_risks(const Knowledge& known, Counter& counter,
                                                  const Budget& budget);

/// False if clues that share no cell already need more mines than are left, or allow fewer.
bool count_can_fit(const Knowledge& known);

/// The clues in a rectangle, which may reach beyond the board.
std::vector<Spot> clues_between(const Knowledge& known, Cell first, Cell last);

}  // namespace noripan::mines
