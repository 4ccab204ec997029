#include "games/mines/solver/autoplay.hpp"

namespace noripan::mines {
namespace {

/// Holds the layout, and tells the solver no more than a player would see.
class Referee {
public:
    Referee(const Knowledge& known, const Layout& layout) : ground_(known.spot_count()) {
        for (const int index : layout.mines) {
            const Spot spot = known.spot_of(known.size().cell_at(index));
            ground_[spot].mine = true;
            for (const Spot near : known.around(spot)) {
                ++ground_[near].mines_around;
            }
        }
    }

    /// False on a mine.
    bool open(Knowledge& known, Spot spot) const {
        if (!ground_[spot].mine) {
            known.open(spot, ground_[spot].mines_around);
        }
        return !ground_[spot].mine;
    }

private:
    std::vector<Ground> ground_;
};

}  // namespace

bool autoplay(Board board, const Layout& layout, Cell first_click, Solver& solver,
              const std::function<void(const Knowledge&)>& before_guess) {
    Knowledge known(board);
    const Referee referee(known, layout);
    int covered_safe_cells = board.size.count() - board.mines;
    std::vector<Spot> to_open{known.spot_of(first_click)};
    while (true) {
        for (const Spot spot : to_open) {
            if (!referee.open(known, spot)) {
                return false;
            }
            if (--covered_safe_cells == 0) {
                return true;
            }
        }
        known.deduce(Knowledge::Reach::one_number);
        if (known.safe_spots().empty()) {
            known.deduce(Knowledge::Reach::two_numbers);
        }
        if (known.safe_spots().empty()) {
            solver.settle_all(known);
        }
        if (known.safe_spots().empty() && before_guess) {
            before_guess(known);
        }
        to_open = known.safe_spots().empty() ? std::vector{solver.guess(known).spot}
                                             : known.take_safe_spots();
    }
}

}  // namespace noripan::mines
