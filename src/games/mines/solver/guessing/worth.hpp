#pragma once

#include "games/mines/solver/guessing/coin_flips.hpp"

namespace noripan::mines {

/// What one count of a position says.
struct CountResults {
    CountResults(const Knowledge& known, const Counter& counter)
        : layouts(counter.layouts()),
          risks(counter.risks(known)),
          outside_risk(counter.outside_risk()) {}

    Wide layouts;
    /// By spot.
    std::vector<double> risks;
    double outside_risk;
};

/// The logarithm of the estimated chance of winning by a guess, plus a term that all guesses in the
/// position share. It means nothing if the budget runs out. `lost_anyway` is the cell's, from
/// `CoinFlips`.
double worth_of_guess(const Knowledge& known, const CountResults& counted, Spot spot,
                      double lost_anyway, Counter& counter, Budget& budget);

}  // namespace noripan::mines
