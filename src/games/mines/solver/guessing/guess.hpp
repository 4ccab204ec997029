#pragma once

#include "games/mines/rules/analysis.hpp"
#include "games/mines/solver/counting/counter.hpp"

namespace noripan::mines {

struct Guess {
    Spot spot = 0;
    Hint::Reason reason = Hint::Reason::guess;
    /// For `ending`: the chance of winning with perfect play.
    double win_chance = 0;
};

/// The best cell to open where none is safe and every certain mine is marked. It depends on the
/// position alone, and not on the moves that led there. None if the position is too hard to count.
std::optional<Guess> choose_guess(const Knowledge& known, Counter& counter, const Budget& limits);

}  // namespace noripan::mines
