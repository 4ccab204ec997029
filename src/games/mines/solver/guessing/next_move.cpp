#include "games/mines/solver/guessing/next_move.hpp"

namespace noripan::mines {
namespace {

constexpr double first_drop_weight = 0.45;
constexpr double drop_decay = 0.75;

/// A safe cell, or else a few of the safest. For a position that has just been counted.
std::vector<Spot> likely_replies(const Knowledge& known, const Counter& counter) {
    constexpr std::size_t max_replies = 3;
    constexpr double max_extra_risk = 0.08;
    /// The cell with the fewest neighbours away from all clues is a likely zero.
    constexpr double bonus_for_outside = 0.02;

    std::vector<std::pair<double, Spot>> by_risk;
    for (const Spot spot : known.safe_spots()) {
        if (known.mark(spot) == Mark::safe) {
            by_risk.emplace_back(0, spot);
        }
    }
    counter.for_each_frontier_cell(
        [&](Spot spot, double risk) { by_risk.emplace_back(risk, spot); });
    if (counter.outside_count() > 0) {
        std::optional<Spot> loneliest;
        for (const Spot spot : known.unknown_spots()) {
            if ((!loneliest || known.unknown_around(spot) < known.unknown_around(*loneliest)) &&
                !known.touches_clue(spot)) {
                loneliest = spot;
            }
        }
        const double risk = counter.outside_risk();
        by_risk.emplace_back(risk > bonus_for_outside && risk < 1 ? risk - bonus_for_outside : risk,
                             loneliest.value());
    }
    std::ranges::sort(by_risk);

    std::vector<Spot> replies;
    double highest_risk = 1;
    for (const auto& [risk, spot] : by_risk) {
        if (replies.size() < max_replies && risk < highest_risk && !teaches_nothing(known, spot)) {
            replies.push_back(spot);
            highest_risk = risk == 0 ? 0 : std::min(highest_risk, risk + max_extra_risk);
        }
    }
    return replies;
}

}  // namespace

bool teaches_nothing(const Knowledge& known, Spot spot) {
    const std::array<Spot, 8> neighbours = known.around(spot);
    SmallIntList covered;
    for (const Cell place : AllCells({5, 5})) {
        const Spot clue = spot + known.step(place + Cell{-2, -2});
        if (!known.is_clue(clue)) {
            continue;
        }
        SmallIntList cells;
        bool fits = true;
        for (const Spot near : known.around(clue)) {
            if (fits && known.is_unknown(near) && near != spot) {
                fits = std::ranges::count(neighbours, near) > 0 &&
                       std::ranges::count(covered, near) == 0;
                cells.add(near);
            }
        }
        for (const Spot near : fits ? cells : SmallIntList{}) {
            covered.add(near);
        }
    }
    return covered.size() == known.unknown_around(spot);
}

NextMove::NextMove(const Knowledge& known, const Counter& counter) {
    const auto offer_cell = [&](Spot spot, double risk) {
        if (1 - risk > safeties_.back() && known.mark(spot) != Mark::open &&
            !teaches_nothing(known, spot)) {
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

double NextMove::safety() const {
    double safety = safeties_.front();
    double weight = first_drop_weight;
    for (std::size_t i = 1; i < safeties_.size() && safeties_[i] > 0; ++i, weight *= drop_decay) {
        safety -= weight * (safeties_[i - 1] - safeties_[i]);
    }
    return safety;
}

void NextMove::offer(double safety) {
    for (double& ranked : safeties_) {
        if (safety > ranked) {
            std::swap(safety, ranked);
        }
    }
}

double survival(const Knowledge& known, Wide layouts, Spot spot, int further_moves,
                Counter& counter, Budget& budget) {
    // A rarer or safer outcome is not worth a closer look.
    constexpr double min_chance = 0.003;
    constexpr double nearly_sure = 0.999;

    double sum = 0;
    Knowledge trial = known;
    for (int need = 0; need <= known.unknown_around(spot) && budget.spend(known.spot_count());
         ++need) {
        trial = known;
        trial.open_needing(spot, need);
        if (trial.deduce(Knowledge::Reach::one_number) ||
            counter.count(trial, budget) != Verdict::counted) {
            continue;
        }
        const Wide layouts_after = counter.layouts();
        const double chance = layouts_after / layouts;
        const double at_a_glance = NextMove(trial, counter).safety();
        double closer = 0;
        if (further_moves > 0 && chance > min_chance && at_a_glance < nearly_sure) {
            for (const Spot reply : likely_replies(trial, counter)) {
                closer = std::max(closer, survival(trial, layouts_after, reply, further_moves - 1,
                                                   counter, budget));
            }
        }
        sum += chance * (closer > 0 ? closer : at_a_glance);
    }
    return sum;
}

}  // namespace noripan::mines
