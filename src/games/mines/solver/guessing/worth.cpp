#include "games/mines/solver/guessing/worth.hpp"

#include <cmath>

#include "games/mines/solver/guessing/next_move.hpp"

namespace noripan::mines {
namespace {

/// What each sign adds to a guess's worth. They are fitted by least squares to
/// games that were played out from rival guesses, as docs/solvers.md describes.
constexpr double per_later_survival = 0.787;
constexpr double per_later_safe_cells = 0.0314;
constexpr double per_next_safety = 0.158;
constexpr double per_likely_square = -0.288;
constexpr double per_mine_moved_outside = 0.0622;
constexpr double per_mine_around_outside_cell = -0.0075;
constexpr double per_share_lost_anyway = 0.580;
constexpr double per_risk = 0.124;

/// How many replies are tried at each move after the guess.
constexpr std::array<std::size_t, 3> replies_by_depth{2, 1, 1};

/// The cell away from all clues that has the fewest neighbours, and so is the likeliest zero.
std::optional<Spot> loneliest_cell(const Knowledge& known) {
    std::optional<Spot> found;
    int fewest = 9;
    for (Spot spot = 0; spot < known.spot_count(); ++spot) {
        if (known.is_unknown(spot) && known.unknown_around(spot) < fewest &&
            !known.touches_clue(spot)) {
            found = spot;
            fewest = known.unknown_around(spot);
        }
    }
    return found;
}

struct LikelyReply {
    Spot spot = 0;
    double risk = 0;
};

/// A safe cell, or else the safest few. For a position that has just been counted and settled.
std::vector<LikelyReply> likely_replies(const Knowledge& known, const Counter& counter,
                                        std::size_t most) {
    constexpr double max_extra_risk = 0.08;
    constexpr double bonus_for_outside = 0.02;

    std::optional<Spot> safe;
    for (const Spot spot : known.safe_spots()) {
        if (known.mark(spot) == Mark::safe &&
            (!safe || known.unknown_around(spot) < known.unknown_around(*safe)) &&
            !teaches_nothing(known, spot)) {
            safe = spot;
        }
    }
    if (safe) {
        return {{*safe}};
    }

    std::vector<std::pair<double, LikelyReply>> ranked;
    counter.for_each_frontier_cell([&](Spot spot, double risk) {
        if (known.is_unknown(spot)) {
            ranked.emplace_back(risk, LikelyReply{spot, risk});
        }
    });
    if (const auto spot = counter.outside_count() > 0 ? loneliest_cell(known) : std::nullopt) {
        const double risk = counter.outside_risk();
        ranked.emplace_back(risk - bonus_for_outside, LikelyReply{*spot, risk});
    }
    std::ranges::sort(ranked, {},
                      [](const auto& one) { return std::pair(one.first, one.second.spot); });

    std::vector<LikelyReply> replies;
    double worst_rank = 1;
    for (const auto& [rank, reply] : ranked) {
        if (replies.size() < most && rank < worst_rank && !teaches_nothing(known, reply.spot)) {
            replies.push_back(reply);
            worst_rank = std::min(worst_rank, rank + max_extra_risk);
        }
    }
    return replies;
}

/// Where the next few moves lead, as a mean over the numbers that they show.
struct Outlook {
    double survival = 0;
    /// The logarithm of one more than the number of safe cells that wait afterwards.
    double safe_cells = 0;

    double merit() const {
        return per_later_survival * survival + per_later_safe_cells * safe_cells;
    }
};

/// For a position that has just been counted, and settled unless it is the last. The guess leads to
/// it with some `chance`.
Outlook outlook_of(const Knowledge& known, double chance, std::size_t depth, Counter& counter,
                   Budget& budget) {
    // A rarer or richer position is not worth a closer look.
    constexpr double min_chance = 0.01;
    constexpr int plenty_of_safe_cells = 4;

    const NextMove next(known, counter);
    const Outlook at_a_glance{next.safety(), std::log(1 + next.safe_cells())};
    if (depth == replies_by_depth.size() || chance < min_chance ||
        next.safe_cells() >= plenty_of_safe_cells || !budget.spend(2 * known.spot_count())) {
        return at_a_glance;
    }
    const Wide layouts = counter.layouts();
    Knowledge trial = known;
    Outlook best;
    for (const LikelyReply& reply : likely_replies(known, counter, replies_by_depth[depth])) {
        Outlook mean;
        for_each_number(
            known, layouts, reply.spot, 1 - reply.risk, trial, counter, budget, [&](double share) {
                if (depth + 1 < replies_by_depth.size()) {
                    counter.settle_certain(trial);
                }
                const Outlook later = outlook_of(trial, chance * share, depth + 1, counter, budget);
                mean.survival += share * later.survival;
                mean.safe_cells += share * later.safe_cells;
                return true;
            });
        best = mean.merit() > best.merit() ? mean : best;
    }
    return best.survival > 0 ? best : at_a_glance;
}

}  // namespace

double worth_of_guess(const Knowledge& known, const CountResults& counted, Spot spot,
                      double lost_anyway, Counter& counter, Budget& budget) {
    const double risk = counted.risks[spot];
    double signs = per_share_lost_anyway * lost_anyway / (1 - risk) + per_risk * risk;
    if (!known.touches_clue(spot)) {
        for (const Spot near : known.around(spot)) {
            signs +=
                known.is_unknown(near) ? per_mine_around_outside_cell * counted.risks[near] : 0;
        }
    }
    Knowledge trial = known;
    for_each_number(
        known, counted.layouts, spot, 1 - risk, trial, counter, budget, [&](double chance) {
            counter.settle_certain(trial);
            const double moved_outside =
                (counter.outside_risk() - counted.outside_risk) * counter.outside_count();
            const double at_once = per_next_safety * NextMove(trial, counter).highest_safety() +
                                   per_likely_square * likely_squares(trial, counter.risks(trial)) +
                                   per_mine_moved_outside * moved_outside;
            const double later = outlook_of(trial, chance, 0, counter, budget).merit();
            signs += chance / (1 - risk) * (at_once + later);
            return true;
        });
    return std::log(1 - risk) + signs;
}

}  // namespace noripan::mines
