#include "games/mines/solver/guessing/guess.hpp"

#include "games/mines/solver/guessing/coin_flips.hpp"
#include "games/mines/solver/guessing/endgame.hpp"
#include "games/mines/solver/guessing/next_move.hpp"
#include "games/mines/solver/guessing/worth.hpp"

namespace noripan::mines {
namespace {

constexpr std::int64_t steps_to_look_ahead = 300'000'000;

/// How large an ending each kind of search takes on. Together they leave a hint under 200 ms.
struct EndingLimits {
    LaterGuesses later;
    double layouts;
    std::int64_t steps;
};
constexpr EndingLimits exact_ending{LaterGuesses::all, 2000, 30'000'000};
constexpr EndingLimits quick_ending{LaterGuesses::likeliest, 25'000, 60'000'000};

/// Candidates are at least this safe, as a share of the safest cell's safety.
constexpr double frontier_threshold = 0.85;
constexpr double outside_threshold = 0.9;
/// What the chance of finding a safe cell adds, and a risk that would be run anyway.
constexpr double progress_weight = 0.03;
constexpr double coin_flip_weight = 0.9;
/// So many of those that score within this of the best are looked at further.
constexpr std::size_t max_finalists = 5;
constexpr double finalist_margin = 0.05;
constexpr double rounding = 1e-9;

/// Whether few unknown cells are joined to this one, as its neighbours or through a clue.
bool is_in_pocket(const Knowledge& known, Spot spot) {
    constexpr std::size_t largest_pocket = 7;
    std::vector<Spot> joined{spot};
    const auto join = [&](Spot other) {
        if (known.is_unknown(other) && std::ranges::count(joined, other) == 0) {
            joined.push_back(other);
        }
    };
    for (std::size_t i = 0; i < joined.size() && joined.size() <= largest_pocket; ++i) {
        for (const Spot near : known.around(joined[i])) {
            join(near);
            if (known.is_clue(near)) {
                std::ranges::for_each(known.around(near), join);
            }
        }
    }
    return joined.size() <= largest_pocket;
}

/// Picks a few guesses by the chance of surviving both them and the move after, and then the one
/// that is worth most.
class LookAhead {
public:
    LookAhead(const Knowledge& known, Counter& counter, Budget& budget)
        : known_(known),
          trial_(known),
          counter_(counter),
          budget_(budget),
          counted_(known, counter),
          outside_safety_(counter.outside_count() > 0 ? 1 - counter.outside_risk() : 0),
          flips_(find_coin_flips(known, counted_.risks, counted_.layouts, counter, budget)) {}

    std::optional<Spot> unavoidable_flip() const { return flips_.unavoidable; }

    Spot best() {
        std::vector<Spot> spots = known_.unknown_spots();
        const Spot chosen = best_among(spots);
        if (!is_in_pocket(known_, chosen)) {
            return chosen;
        }
        // A pocket opens no way onwards, and the mine count may yet settle it.
        std::erase_if(spots, [&](Spot spot) { return is_in_pocket(known_, spot); });
        return spots.empty() || budget_.used_up() ? chosen : best_among(spots);
    }

private:
    Spot best_among(const std::vector<Spot>& allowed) {
        const std::vector<Spot> spots = finalists(candidates(allowed));
        if (spots.size() == 1) {
            return spots.front();
        }
        Spot chosen = spots.front();
        double highest = std::numeric_limits<double>::lowest();
        for (const Spot spot : spots) {
            const double worth =
                worth_of_guess(known_, counted_, spot, flips_.lost_anyway[spot], counter_, budget_);
            if (worth > highest && !budget_.used_up()) {
                chosen = spot;
                highest = worth;
            }
        }
        return chosen;
    }

    double safety(Spot spot) const { return 1 - counted_.risks[spot]; }
    double effective_safety(Spot spot) const {
        return safety(spot) + coin_flip_weight * flips_.lost_anyway[spot];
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
    std::vector<Spot> candidates(std::vector<Spot> spots) const {
        const Spot safest = std::ranges::max(spots, {}, [&](Spot spot) {
            return std::pair(safety(spot), -known_.unknown_around(spot));
        });
        double bar = 0;
        for (const Spot spot : spots) {
            bar = safety(spot) > bar && !teaches_nothing(known_, spot) ? safety(spot) : bar;
        }
        std::erase_if(spots, [&](Spot spot) {
            const bool promising =
                known_.touches_clue(spot)
                    ? effective_safety(spot) >= bar * frontier_threshold
                    : outside_safety_ >= bar * outside_threshold && is_promising_outside(spot);
            return !promising && spot != safest;
        });
        std::ranges::stable_sort(spots, std::greater{},
                                 [&](Spot spot) { return effective_safety(spot); });
        return spots;
    }

    /// The best first, and never none. Of cells that score the same, one stands for all.
    std::vector<Spot> finalists(const std::vector<Spot>& spots) {
        std::vector<std::pair<double, Spot>> scored;
        double best = 0;
        for (const Spot spot : spots) {
            const double found = score(spot, best - finalist_margin);
            if (std::ranges::none_of(scored, [&](const auto& other) {
                    return std::abs(other.first - found) < rounding;
                })) {
                scored.emplace_back(found, spot);
                best = std::max(best, found);
            }
        }
        std::ranges::sort(scored, std::greater{});
        std::vector<Spot> chosen{scored.front().second};
        for (const auto& [found, spot] : std::span(scored).subspan(1)) {
            if (chosen.size() < max_finalists && found > 0 && found >= best - finalist_margin &&
                !budget_.used_up()) {
                chosen.push_back(spot);
            }
        }
        return chosen;
    }

    /// Gives up with 0 as soon as the score cannot exceed `to_beat`.
    double score(Spot spot, double to_beat) {
        const double bonus = effective_safety(spot) / safety(spot);
        double unexplored = safety(spot);
        double survival = 0;
        double progress = 0;
        int numbers = 0;
        const auto can_win = [&] {
            return (survival + unexplored) * bonus *
                       (1 + progress_weight * (progress + unexplored)) >
                   to_beat;
        };
        if (can_win()) {
            for_each_number(known_, counted_.layouts, spot, safety(spot), trial_, counter_, budget_,
                            [&](double chance) {
                                const NextMove next(trial_, counter_);
                                survival += chance * next.safety();
                                progress += next.is_safe() ? chance : 0;
                                unexplored -= chance;
                                ++numbers;
                                return can_win();
                            });
        }
        if (!can_win() || budget_.used_up()) {
            return 0;
        }
        // A cell that can show only one number is never worth its risk while another can show more.
        return numbers > 1 ? survival * bonus * (1 + progress_weight * progress) : 0;
    }

    const Knowledge& known_;
    Knowledge trial_;
    Counter& counter_;
    Budget& budget_;
    CountResults counted_;
    double outside_safety_;
    CoinFlips flips_;
};

}  // namespace

std::optional<Guess> choose_guess(const Knowledge& known, Counter& counter, const Budget& limits) {
    Budget budget = limits.with_steps(steps_to_look_ahead);
    if (counter.count(known, budget) != Verdict::counted) {
        return std::nullopt;
    }
    const auto search = [&, layouts = counter.layouts() / Wide(1)](EndingLimits kind) {
        Budget for_ending = limits.with_steps(kind.steps);
        return layouts < kind.layouts + 0.5 ? search_ending(known, kind.later, for_ending)
                                            : std::nullopt;
    };
    if (const auto ending = search(exact_ending)) {
        return Guess{ending->spot, Hint::Reason::ending, ending->win_chance};
    }
    LookAhead look_ahead(known, counter, budget);
    if (const auto flip = look_ahead.unavoidable_flip()) {
        return Guess{*flip, Hint::Reason::coin_flip};
    }
    const auto ending = search(quick_ending);
    return Guess{ending ? ending->spot : look_ahead.best()};
}

}  // namespace noripan::mines
