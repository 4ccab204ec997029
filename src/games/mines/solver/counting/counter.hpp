#pragma once

#include "games/mines/solver/counting/sweep.hpp"
#include "games/mines/solver/counting/wide.hpp"

namespace noripan::mines {

/// What one count may cost before the position is called too hard: some tenths of a second.
inline constexpr std::int64_t steps_to_count = 400'000'000;

/// Counts the layouts that fit what is known, and so finds each unknown cell's risk: its chance of
/// holding a mine. A risk is 0 or 1 only if that is certain. Keep one for many counts, which then
/// allocate nothing.
class Counter {
public:
    /// Exact, by every clue and the number of mines.
    Verdict count(const Knowledge& known, Budget& budget);
    /// The same, but only as far as `layouts`.
    Verdict count_layouts(const Knowledge& known, Budget& budget);
    /// By some clues alone, as if each cell held a mine with the chance `density`. Any other
    /// density than a half is for small groups of clues, whose weights cannot underflow.
    Verdict weigh(const Knowledge& known, std::span<const Spot> clues, Budget& budget,
                  double density = 0.5);

    // The results of the last count.
    Wide layouts() const { return layouts_; }
    std::span<const Box> boxes() const { return frontier_.boxes(); }
    /// The unknown cells that touch no clue.
    int outside_count() const { return outside_count_; }
    double outside_risk() const { return outside_risk_; }

    /// Calls `visit(spot, risk)` for each cell in a box.
    template <class Visit>
    void for_each_frontier_cell(const Visit& visit) const {
        for (int box = 0; box < std::ssize(boxes()); ++box) {
            for (const Spot spot : boxes()[box].spots) {
                visit(spot, risks_[box]);
            }
        }
    }
    /// By spot; 1 for a known mine and 0 for any other settled cell.
    std::vector<double> risks(const Knowledge& known) const;
    /// Settles every cell that the last count found certain.
    void settle_certain(Knowledge& known) const;

private:
    struct Task {
        /// None if the number of mines is not to be used.
        std::optional<int> mines;
        /// The weight of a mine against that of a safe cell.
        double mine_weight = 1;
        bool wants_risks = true;
    };

    /// A number for each count of mines from `least` on, at a place in a pool.
    struct Series {
        int least = 0;
        int length = 0;
        int at = 0;
    };

    /// `ways` counts the ways to reach a node; `rest` those to complete the board from there.
    template <class Number>
    struct Pools {
        std::vector<Number> ways;
        std::vector<Number> rest;
    };

    template <class Number>
    class Sums;

    Verdict run(const Knowledge& known, std::span<const Spot> clues, Task task, Budget& budget);

    Frontier frontier_;
    Sweep sweep_;
    /// One for each node of the sweep, then one for each product of parts.
    std::vector<Series> series_;
    /// The series of the parts, then of products: entries 2i and 2i + 1 make the ith product.
    std::vector<int> factors_;
    Pools<double> doubles_;
    Pools<Wide> wides_;

    Wide layouts_;
    std::vector<double> risks_;
    int outside_count_ = 0;
    double outside_risk_ = 0;
};

}  // namespace noripan::mines
