#include "games/mines/solver/counting/counter.hpp"

#include <limits>

namespace noripan::mines {
namespace {

/// 2 to this power still fits a double, and no count over so many cells is larger.
constexpr int max_cells_for_doubles = 1000;
constexpr std::size_t largest_pool_bytes = std::size_t{40} << 20;

constexpr auto small_binomials = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (int n = 0; n <= 8; ++n) {
        table[n][0] = 1;
        for (int k = 1; k <= n; ++k) {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
    }
    return table;
}();

template <class Number>
Number binomial(int n, int k) {
    Number ways(1);
    for (int i = 0; i < std::min(k, n - k); ++i) {
        ways = ways * (static_cast<double>(n - i) / (i + 1));
    }
    return ways;
}

/// Rounding must not make a cell look certain.
template <class Number>
double risk_from(Number mined, Number safe) {
    using Limits = std::numeric_limits<double>;
    if (mined == Number{} || safe == Number{}) {
        return mined == Number{} ? 0 : 1;
    }
    return std::clamp(mined / (mined + safe), Limits::min(), 1 - Limits::epsilon());
}

}  // namespace

/// The arithmetic of one count: forwards through the sweep and up a tree of products of its parts
/// to the total, then down and backwards again for the risks.
template <class Number>
class Counter::Sums {
public:
    Sums(Counter& counter, Pools<Number>& pools, Task task)
        : counter_(counter), ways_(pools.ways), rest_(pools.rest), task_(task) {
        mine_weights_[0] = 1;
        for (std::size_t mines = 1; mines < mine_weights_.size(); ++mines) {
            mine_weights_[mines] = mine_weights_[mines - 1] * task.mine_weight;
        }
    }

    Verdict run(Budget& budget) {
        if (!lay_out(budget)) {
            return Verdict::too_hard;
        }
        go_forwards();
        if (task_.mines) {
            multiply_parts();
            if (!add_outside(*task_.mines)) {
                return Verdict::impossible;
            }
        } else {
            for (const Sweep::Part& part : counter_.sweep_.parts()) {
                rest_[series(part.last_node).at] = Number(1);
            }
        }
        if (task_.wants_risks) {
            share_out_products();
            go_backwards();
        }
        return Verdict::counted;
    }

private:
    Series series(int index) const { return counter_.series_[index]; }
    Series factor(int index) const { return series(counter_.factors_[index]); }
    int product_count() const { return static_cast<int>(counter_.factors_.size()) / 2; }
    Series product(int index) const { return factor(product_count() + 1 + index); }

    /// Where an edge's first term lands among those of the node that it leads to.
    int target_of(const Sweep::Edge& edge) const {
        const Series to = series(edge.to);
        return to.at + (task_.mines ? series(edge.from).least + edge.mines - to.least : 0);
    }

    /// Gives every series its place, and pays for all the work in advance.
    bool lay_out(Budget& budget) {
        std::int64_t size = 0;
        const auto add = [&](int least, int length) {
            counter_.series_.push_back({least, length, static_cast<int>(size)});
            size += length;
            return static_cast<int>(counter_.series_.size()) - 1;
        };
        counter_.series_.clear();
        for (const auto [least, most] : counter_.sweep_.nodes()) {
            add(least, task_.mines ? most - least + 1 : 1);
        }
        std::int64_t steps = 4 * size;

        std::vector<int>& factors = counter_.factors_;
        factors.clear();
        if (task_.mines) {
            // A factor of one, so that a board without clues is no special case.
            factors.push_back(add(0, 1));
            for (const Sweep::Part& part : counter_.sweep_.parts()) {
                factors.push_back(part.last_node);
            }
            for (int i = 0; i + 1 < std::ssize(factors); i += 2) {
                const Series a = factor(i);
                const Series b = factor(i + 1);
                factors.push_back(add(a.least + b.least, a.length + b.length - 1));
                steps += std::int64_t{3} * a.length * b.length;
            }
        }
        constexpr int cost_of_a_step = std::is_same_v<Number, Wide> ? 4 : 1;
        if (size * sizeof(Number) > largest_pool_bytes || !budget.spend(steps * cost_of_a_step)) {
            return false;
        }
        ways_.assign(size, Number{});
        rest_.assign(size, Number{});
        return true;
    }

    void go_forwards() {
        for (const Sweep::Part& part : counter_.sweep_.parts()) {
            ways_[series(part.first_node).at] = Number(1);
        }
        for (int box = 0; box < std::ssize(counter_.boxes()); ++box) {
            const auto& choices = small_binomials[counter_.boxes()[box].spots.size()];
            for (const Sweep::Edge& edge : counter_.sweep_.edges_of(box)) {
                const Series from = series(edge.from);
                const int to = target_of(edge);
                const double weight = choices[edge.mines] * mine_weights_[edge.mines];
                for (int i = 0; i < from.length; ++i) {
                    ways_[to + i] += ways_[from.at + i] * weight;
                }
            }
        }
    }

    void multiply_parts() {
        ways_[factor(0).at] = Number(1);
        for (int index = 0; index < product_count(); ++index) {
            const Series a = factor(2 * index);
            const Series b = factor(2 * index + 1);
            const int at = product(index).at;
            for (int i = 0; i < a.length; ++i) {
                for (int j = 0; j < b.length; ++j) {
                    ways_[at + i + j] += ways_[a.at + i] * ways_[b.at + j];
                }
            }
        }
    }

    /// Spreads the mines that the frontier leaves over the cells outside it. False if none fit.
    bool add_outside(int mines) {
        const Series all = series(counter_.factors_.back());
        const int cells = counter_.outside_count_;
        const int fewest = std::max(mines - (all.least + all.length - 1), 0);
        const int most = std::min(mines - all.least, cells);
        Number layouts{};
        Number mined{};
        Number safe{};
        Number spreads = binomial<Number>(cells, fewest);
        for (int outside = fewest; outside <= most; ++outside) {
            const int at = all.at + mines - outside - all.least;
            rest_[at] = spreads;
            const Number these = ways_[at] * spreads;
            layouts += these;
            mined += these * outside;
            safe += these * (cells - outside);
            spreads = spreads * (static_cast<double>(cells - outside) / (outside + 1));
        }
        counter_.layouts_ = Wide(layouts);
        counter_.outside_risk_ = risk_from(mined, safe);
        return layouts != Number{};
    }

    void share_out_products() {
        for (int index = product_count() - 1; index >= 0; --index) {
            const Series a = factor(2 * index);
            const Series b = factor(2 * index + 1);
            const int at = product(index).at;
            for (int i = 0; i < a.length; ++i) {
                for (int j = 0; j < b.length; ++j) {
                    rest_[a.at + i] += ways_[b.at + j] * rest_[at + i + j];
                    rest_[b.at + j] += ways_[a.at + i] * rest_[at + i + j];
                }
            }
        }
    }

    void go_backwards() {
        counter_.risks_.resize(counter_.boxes().size());
        for (auto box = static_cast<int>(counter_.boxes().size()) - 1; box >= 0; --box) {
            const int cells = counter_.boxes()[box].spots.size();
            Number mined{};
            Number safe{};
            for (const Sweep::Edge& edge : counter_.sweep_.edges_of(box)) {
                const Series from = series(edge.from);
                const int to = target_of(edge);
                const double weight =
                    small_binomials[cells][edge.mines] * mine_weights_[edge.mines];
                Number through{};
                for (int i = 0; i < from.length; ++i) {
                    const Number onwards = rest_[to + i] * weight;
                    rest_[from.at + i] += onwards;
                    through += ways_[from.at + i] * onwards;
                }
                mined += through * edge.mines;
                safe += through * (cells - edge.mines);
            }
            counter_.risks_[box] = risk_from(mined, safe);
        }
    }

    Counter& counter_;
    std::vector<Number>& ways_;
    std::vector<Number>& rest_;
    Task task_;
    std::array<double, 9> mine_weights_{};
};

Verdict Counter::count(const Knowledge& known, Budget& budget) {
    return run(known, known.clue_list(), {.mines = known.mines_left()}, budget);
}

Verdict Counter::count_layouts(const Knowledge& known, Budget& budget) {
    return run(known, known.clue_list(), {.mines = known.mines_left(), .wants_risks = false},
               budget);
}

Verdict Counter::weigh(const Knowledge& known, std::span<const Spot> clues, Budget& budget,
                       double density) {
    return run(known, clues, {.mine_weight = density / (1 - density)}, budget);
}

Verdict Counter::run(const Knowledge& known, std::span<const Spot> clues, Task task,
                     Budget& budget) {
    frontier_.build(known, clues);
    outside_count_ = known.unknown_count() - frontier_.cell_count();
    // Without the count of mines nothing is known about the outside.
    outside_risk_ = 0.5;
    constexpr int steps_per_cell = 40;
    budget.spend(frontier_.cell_count() * steps_per_cell);
    if (const Verdict verdict = sweep_.build(known, frontier_, budget);
        verdict != Verdict::counted) {
        return verdict;
    }
    const int cells = task.mines ? known.unknown_count() : frontier_.cell_count();
    return cells <= max_cells_for_doubles ? Sums(*this, doubles_, task).run(budget)
                                          : Sums(*this, wides_, task).run(budget);
}

std::vector<double> Counter::risks(const Knowledge& known) const {
    std::vector<double> by_spot(known.spot_count());
    for (Spot spot = 0; spot < known.spot_count(); ++spot) {
        by_spot[spot] =
            known.is_unknown(spot) ? outside_risk_ : (known.mark(spot) == Mark::mine ? 1 : 0);
    }
    for_each_frontier_cell([&](Spot spot, double risk) { by_spot[spot] = risk; });
    return by_spot;
}

void Counter::settle_certain(Knowledge& known) const {
    const auto settle = [&](Spot spot, double risk) {
        if (risk == 0 || risk == 1) {
            known.settle(spot, risk == 0 ? Mark::safe : Mark::mine);
        }
    };
    if (outside_count_ > 0 && (outside_risk_ == 0 || outside_risk_ == 1)) {
        const std::vector<double> by_spot = risks(known);
        for (const Spot spot : known.unknown_spots()) {
            settle(spot, by_spot[spot]);
        }
    } else {
        for_each_frontier_cell(settle);
    }
}

}  // namespace noripan::mines
