#pragma once

#include "games/mines/solver/guessing/guess.hpp"

namespace noripan::mines {

/// Everything that the computer can work out about a board. Hints, the overlay and the auto-player
/// all go through it, so they always agree.
class Solver {
public:
    explicit Solver(Budget limits = {}) : limits_(std::move(limits)) {}

    /// Settles every cell that is certain, or with `too_hard` those that nearby clues make certain.
    Verdict settle_all(Knowledge& known);
    /// By spot, as of the last `settle_all`, unless that found the position impossible.
    std::vector<double> risks(const Knowledge& known) const;
    /// For a position in which `settle_all` has just found no safe cell.
    Guess guess(const Knowledge& known);

    Counter& counter() { return counter_; }
    const Budget& limits() const { return limits_; }

private:
    Budget limits_;
    Counter counter_;
    std::optional<std::vector<double>> estimate_;
};

/// Where to open an untouched board.
Cell first_move(const Setup& setup);

}  // namespace noripan::mines
