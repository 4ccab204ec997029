#include "games/mines/solver/guessing/next_move.hpp"

namespace noripan::mines {
namespace {

constexpr double first_drop_weight = 0.45;
constexpr double drop_decay = 0.75;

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
    counter.for_each_frontier_cell([&](Spot spot, double risk) {
        if (known.is_unknown(spot)) {
            offer_cell(spot, risk);
        }
    });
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

}  // namespace noripan::mines
