#pragma once

#include "base/budget.hpp"
#include "games/mines/solver/knowledge.hpp"

namespace noripan::mines {

struct BestEnding {
    Spot spot = 0;
    /// The chance of winning from here with perfect play.
    double win_chance = 0;
};

/// Tries every way to play a position with few layouts and no safe cell. None if it has more than
/// 64 unknown cells, or the budget runs out.
std::optional<BestEnding> search_ending(const Knowledge& known, Budget& budget);

}  // namespace noripan::mines
