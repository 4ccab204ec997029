#include "games/mines/solver/autoplay.hpp"

namespace noripan::mines {

Referee::Referee(const Knowledge& known, const Layout& layout) : ground_(known.spot_count()) {
    for (const int index : layout.mines) {
        const Spot spot = known.spot_of(known.size().cell_at(index));
        ground_[spot].mine = true;
        for (const Spot near : known.around(spot)) {
            ++ground_[near].mines_around;
        }
    }
}

bool Referee::open(Knowledge& known, Spot spot) const {
    if (!ground_[spot].mine) {
        known.open(spot, ground_[spot].mines_around);
    }
    return !ground_[spot].mine;
}

bool Referee::open_safe_cells(Knowledge& known, Solver& solver) const {
    known.deduce(Knowledge::Reach::one_number);
    if (known.safe_spots().empty()) {
        known.deduce(Knowledge::Reach::two_numbers);
    }
    if (known.safe_spots().empty()) {
        solver.settle_all(known);
    }
    const std::vector<Spot> safe = known.take_safe_spots();
    return !safe.empty() && std::ranges::all_of(safe, [&](Spot spot) { return open(known, spot); });
}

bool autoplay(Board board, const Layout& layout, Cell first_click, Solver& solver) {
    Knowledge known(board);
    const Referee referee(known, layout);
    for (Spot spot = known.spot_of(first_click); referee.open(known, spot);
         spot = solver.guess(known).spot) {
        while (referee.open_safe_cells(known, solver)) {
        }
        if (is_cleared(known)) {
            return true;
        }
    }
    return false;
}

}  // namespace noripan::mines
