#pragma once

#include <span>

#include "games/ladder/rules/ladder.hpp"

namespace noripan::ladder {

/// The height of a fair ladder. It depends on nothing else, since it shows before the reveal.
constexpr int fair_rows(int players) {
    return 7 + players * 6 / 5;
}

/// A valid ladder on which each start arrives at its entry in `ends`.
Ladder ladder_for(std::span<const int> ends, Random& random);

struct ClassicChances {
    /// At (end, start): the chance of that trace on a classic fill that is valid.
    Grid<double> of_arrival;
    double of_being_valid = 0;
};

/// Exact, and not by sampling.
ClassicChances classic_chances(GridSize gaps);

}  // namespace noripan::ladder
