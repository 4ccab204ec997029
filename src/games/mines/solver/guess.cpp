#include "games/mines/solver/guess.hpp"

#include "games/mines/solver/coin_flips.hpp"
#include "games/mines/solver/endgame.hpp"

namespace noripan::mines {
namespace {

constexpr std::int64_t steps_to_look_ahead = 300'000'000;
constexpr std::int64_t steps_for_an_ending = 30'000'000;
constexpr double most_layouts_in_an_ending = 2000;

/// Candidates are at least this safe, as a share of the safest cell's safety.
constexpr double frontier_threshold = 0.85;
constexpr double outside_threshold = 0.9;
/// The next move's safety is the safest cell's, less a share of each drop to the next safest. So
/// many safe cells count for more than one.
constexpr double first_drop_weight = 0.45;
constexpr double drop_decay = 0.75;
constexpr int cells_ranked = 6;
/// What the chance of finding a safe cell adds, and a risk that would be run anyway.
constexpr double progress_weight = 0.03;
constexpr double coin_flip_weight = 0.9;
constexpr double rounding = 1e-9;

/// Whether a cell's number is known already if it is safe, because clues that look at nothing else
/// add up to its unknown neighbours. It misses some that the mine count fixes.
bool teaches_nothing(const Knowledge& known, Spot spot) {
    const std::array<Spot, 8> neighbours = known.around(spot);
    Few covered;
    for (const Cell place : AllCells({5, 5})) {
        const Spot clue = spot + known.step(place + Cell{-2, -2});
        if (!known.is_clue(clue)) {
            continue;
        }
        Few cells;
        bool fits = true;
        for (const Spot near : known.around(clue)) {
            if (fits && known.is_unknown(near) && near != spot) {
                fits = std::ranges::count(neighbours, near) > 0 &&
                       std::ranges::count(covered, near) == 0;
                cells.add(near);
            }
        }
        for (const Spot near : fits ? cells : Few{}) {
            covered.add(near);
        }
    }
    return covered.size() == known.unknown_around(spot);
}

/// The safest cells that can teach something.
class NextMove {
public:
    /// For a position that has just been counted.
    NextMove(const Knowledge& known, const Counter& counter) {
        const auto offer_cell = [&](Spot spot, double risk) {
            if (1 - risk > safeties_.back() && !teaches_nothing(known, spot)) {
                offer(1 - risk);
            }
        };
        for (const Spot spot : known.safe_spots()) {
            offer_cell(spot, 0);
        }
        for (int i = 0; i < std::min(counter.outside_count(), cells_ranked); ++i) {
            offer(1 - counter.outside_risk());
        }
        counter.for_each_frontier_cell(offer_cell);
        if (safeties_.front() == 0) {
            // Only blind luck is left, and one layout wins.
            safeties_.front() = Wide(1) / counter.layouts();
        }
    }

    bool is_safe() const { return safeties_.front() == 1; }

    double safety() const {
        double safety = safeties_.front();
        double weight = first_drop_weight;
        for (std::size_t i = 1; i < safeties_.size() && safeties_[i] > 0;
             ++i, weight *= drop_decay) {
            safety -= weight * (safeties_[i - 1] - safeties_[i]);
        }
        return safety;
    }

private:
    void offer(double safety) {
        for (double& ranked : safeties_) {
            if (safety > ranked) {
                std::swap(safety, ranked);
            }
        }
    }

    /// Highest first.
    std::array<double, cells_ranked> safeties_{};
};

/// Scores a guess by the chance of surviving both it and the move after it.
class LookAhead {
public:
    LookAhead(const Knowledge& known, Counter& counter, Budget& budget)
        : known_(known),
          trial_(known),
          counter_(counter),
          budget_(budget),
          layouts_(counter.layouts()),
          risks_(counter.risks(known)),
          outside_safety_(counter.outside_count() > 0 ? 1 - counter.outside_risk() : 0),
          flips_(find_coin_flips(known, risks_, layouts_, counter, budget)) {}

    Guess best() {
        if (flips_.unavoidable) {
            return {*flips_.unavoidable, Hint::Reason::coin_flip};
        }
        const std::vector<Spot> spots = candidates();
        Spot best = spots.front();
        double best_score = 0;
        for (const Spot spot : spots) {
            if (const double found = score(spot, best_score); found > best_score + rounding) {
                best = spot;
                best_score = found;
            }
        }
        return {best};
    }

private:
    double safety(Spot spot) const { return 1 - risks_[spot]; }
    double effective_safety(Spot spot) const {
        return safety(spot) + coin_flip_weight * flips_.lost_anyway[spot];
    }

    bool touches_clue(Spot spot) const {
        return std::ranges::any_of(known_.around(spot),
                                   [&](Spot near) { return known_.is_clue(near); });
    }

    /// Of the cells that touch no clue, those that see much of what a clue sees, and those with so
    /// few neighbours that a zero is likely.
    bool is_promising_outside(Spot spot) const {
        constexpr int few_cells = 30;
        constexpr std::array<Cell, 4> across_one_cell{{{-2, 0}, {2, 0}, {0, -2}, {0, 2}}};
        return known_.unknown_count() < few_cells || known_.unknown_around(spot) <= 3 ||
               std::ranges::any_of(across_one_cell, [&](Cell offset) {
                   return known_.is_clue(spot + known_.step(offset));
               });
    }

    /// Safest first, and never none.
    std::vector<Spot> candidates() const {
        std::vector<Spot> spots = known_.unknown_spots();
        const Spot safest = std::ranges::max(spots, {}, [&](Spot spot) {
            return std::pair(safety(spot), -known_.unknown_around(spot));
        });
        double bar = 0;
        for (const Spot spot : spots) {
            bar = safety(spot) > bar && !teaches_nothing(known_, spot) ? safety(spot) : bar;
        }
        std::erase_if(spots, [&](Spot spot) {
            const bool promising =
                touches_clue(spot)
                    ? effective_safety(spot) >= bar * frontier_threshold
                    : outside_safety_ >= bar * outside_threshold && is_promising_outside(spot);
            return !promising && spot != safest;
        });
        std::ranges::stable_sort(spots, std::greater{},
                                 [&](Spot spot) { return effective_safety(spot); });
        return spots;
    }

    /// Gives up with 0 as soon as the score cannot exceed `to_beat`.
    double score(Spot spot, double to_beat) {
        const double bonus = effective_safety(spot) / safety(spot);
        double unexplored = safety(spot);
        double survival = 0;
        double progress = 0;
        int numbers = 0;
        for (int need = 0; need <= known_.unknown_around(spot) && unexplored > rounding; ++need) {
            if ((survival + unexplored) * bonus * (1 + progress_weight * (progress + unexplored)) <=
                    to_beat ||
                !budget_.spend(known_.spot_count())) {
                return 0;
            }
            trial_ = known_;
            trial_.open_needing(spot, need);
            if (trial_.deduce(Knowledge::Reach::one_number) ||
                counter_.count(trial_, budget_) != Verdict::counted) {
                continue;
            }
            const double chance = counter_.layouts() / layouts_;
            const NextMove next(trial_, counter_);
            survival += chance * next.safety();
            progress += next.is_safe() ? chance : 0;
            unexplored -= chance;
            ++numbers;
        }
        // A cell that can show only one number is never worth its risk while another can show more.
        return numbers > 1 ? survival * bonus * (1 + progress_weight * progress) : 0;
    }

    const Knowledge& known_;
    Knowledge trial_;
    Counter& counter_;
    Budget& budget_;
    Wide layouts_;
    std::vector<double> risks_;
    double outside_safety_;
    CoinFlips flips_;
};

}  // namespace

std::optional<Guess> choose_guess(const Knowledge& known, Counter& counter, const Budget& limits) {
    Budget budget = limits.with_steps(steps_to_look_ahead);
    if (counter.count(known, budget) != Verdict::counted) {
        return std::nullopt;
    }
    if (counter.layouts() / Wide(1) < most_layouts_in_an_ending + 0.5) {
        Budget for_ending = limits.with_steps(steps_for_an_ending);
        if (const auto ending = search_ending(known, for_ending)) {
            return Guess{ending->spot, Hint::Reason::ending, ending->win_chance};
        }
    }
    return LookAhead(known, counter, budget).best();
}

}  // namespace noripan::mines
