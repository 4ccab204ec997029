#pragma once

#include "games/mines/solver/counting/counter.hpp"

namespace noripan::mines {

/// Whether a cell's number is known already if it is safe, because clues that look at nothing else
/// add up to its unknown neighbours. It misses some that the mine count fixes.
bool teaches_nothing(const Knowledge& known, Spot spot);

/// How safe the next move is, by the safest cells that can teach something.
class NextMove {
public:
    /// For a position that has just been counted.
    NextMove(const Knowledge& known, const Counter& counter);

    bool is_safe() const { return safeties_.front() == 1; }
    /// The safest cell's, less a share of each drop to the next safest. So many safe cells count
    /// for more than one.
    double safety() const;

private:
    static constexpr int cells_ranked = 6;

    void offer(double safety);

    /// Highest first.
    std::array<double, cells_ranked> safeties_{};
};

/// The chance of surviving a cell's opening, so many best moves after it, and the next move.
double survival(const Knowledge& known, Wide layouts, Spot spot, int further_moves,
                Counter& counter, Budget& budget);

}  // namespace noripan::mines
