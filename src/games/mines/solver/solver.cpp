#include "games/mines/solver/solver.hpp"

#include "games/mines/solver/counting/estimate.hpp"

namespace noripan::mines {

Verdict Solver::settle_all(Knowledge& known) {
    estimate_.reset();
    if (known.deduce(Knowledge::Reach::two_numbers)) {
        return Verdict::impossible;
    }
    known.forget_spent_clues();
    Budget budget = limits_.with_steps(steps_to_count);
    const Verdict verdict = counter_.count(known, budget);
    if (verdict == Verdict::counted) {
        counter_.settle_certain(known);
    } else if (verdict == Verdict::too_hard) {
        estimate_ = estimate_risks(known, counter_, limits_);
        if (!estimate_ || !count_can_fit(known)) {
            return Verdict::impossible;
        }
        for (const Spot spot : known.unknown_spots()) {
            if (const double risk = (*estimate_)[spot]; risk == 0 || risk == 1) {
                known.settle(spot, risk == 0 ? Mark::safe : Mark::mine);
            }
        }
    }
    return verdict;
}

std::vector<double> Solver::risks(const Knowledge& known) const {
    return estimate_ ? *estimate_ : counter_.risks(known);
}

Guess Solver::guess(const Knowledge& known) {
    const std::vector<double> by_spot = risks(known);
    if (const auto chosen = estimate_ ? std::nullopt : choose_guess(known, counter_, limits_)) {
        return *chosen;
    }
    return {std::ranges::min(known.unknown_spots(), {}, [&](Spot spot) { return by_spot[spot]; })};
}

Cell first_move(const Setup& setup) {
    // A corner is the likeliest zero. Where a zero is promised, a little way in opens more.
    constexpr int way_in = 3;
    const GridSize size = setup.board.size;
    if (setup.promise() != FirstClick::opening) {
        return {0, 0};
    }
    return {std::min(way_in, (size.width - 1) / 3), std::min(way_in, (size.height - 1) / 3)};
}

}  // namespace noripan::mines
