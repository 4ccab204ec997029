#pragma once

#include "games/mines/solver/counting/counter.hpp"

namespace noripan::mines {

/// A coin flip is a pair, a square or a chain of cells whose two fillings no number can ever tell
/// apart. Half the layouts that hold one are lost however well one plays, so a guess that fails
/// only in those costs nothing.
struct CoinFlips {
    /// By spot: the share of layouts that have a mine there and would be lost to a flip anyway.
    std::vector<double> lost_anyway;
    /// A cell that perfect play can open at once.
    std::optional<Spot> unavoidable;
};

/// `risks` and `layouts` are the counter's for this position.
CoinFlips find_coin_flips(const Knowledge& known, std::span<const double> risks, Wide layouts,
                          Counter& counter, Budget& budget);

/// A rough measure of how many squares will turn out to be coin flips, from the cells' risks alone.
double likely_squares(const Knowledge& known, std::span<const double> risks);

}  // namespace noripan::mines
