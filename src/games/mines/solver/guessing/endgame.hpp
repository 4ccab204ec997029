#pragma once

#include "base/budget.hpp"
#include "games/mines/solver/knowledge.hpp"

namespace noripan::mines {

/// What a search tries wherever a guess is needed after the first.
enum class LaterGuesses {
    /// Perfect play.
    all,
    /// Only the one that looks best, which is far quicker and seldom changes the first.
    likeliest,
};

struct BestEnding {
    Spot spot = 0;
    double win_chance = 0;
};

/// Plays each cell of a position with no safe cell to the end, in every layout. None if it has more
/// than 64 unknown cells, or the budget runs out.
std::optional<BestEnding> search_ending(const Knowledge& known, LaterGuesses later, Budget& budget);

}  // namespace noripan::mines
