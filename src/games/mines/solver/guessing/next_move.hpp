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
    /// Of the first few.
    int safe_cells() const { return static_cast<int>(std::ranges::count(safeties_, 1.0)); }
    double highest_safety() const { return safeties_.front(); }
    /// The safest cell's, less a share of each drop to the next safest. So many safe cells count
    /// for more than one.
    double safety() const;

private:
    static constexpr int cells_ranked = 6;

    void offer(double safety);

    /// Highest first.
    std::array<double, cells_ranked> safeties_{};
};

/// Opens a cell in `trial` with each number that it can show, counts, and calls `visit(chance)`
/// until that returns false. `layouts` and the cell's `safety` are those of `known`.
template <class Visit>
void for_each_number(const Knowledge& known, Wide layouts, Spot spot, double safety,
                     Knowledge& trial, Counter& counter, Budget& budget, const Visit& visit) {
    constexpr double negligible = 1e-9;
    double unexplored = safety;
    for (int need = 0; need <= known.unknown_around(spot) && unexplored > negligible &&
                       budget.spend(known.spot_count());
         ++need) {
        trial = known;
        trial.open_needing(spot, need);
        if (trial.deduce(Knowledge::Reach::one_number) ||
            counter.count(trial, budget) != Verdict::counted) {
            continue;
        }
        const double chance = counter.layouts() / layouts;
        unexplored -= chance;
        if (!visit(chance)) {
            return;
        }
    }
}

}  // namespace noripan::mines
