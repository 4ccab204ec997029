#pragma once

#include "games/mines/rules/game.hpp"
#include "games/mines/solver/solver.hpp"

namespace noripan::mines {

/// Holds a layout, and tells the solver no more than a player would see.
class Referee {
public:
    Referee(const Knowledge& known, const Layout& layout);

    /// False on a mine.
    bool open(Knowledge& known, Spot spot) const;
    /// Opens the safe cells that are easiest to find. False if there is none.
    bool open_safe_cells(Knowledge& known, Solver& solver) const;

private:
    std::vector<Ground> ground_;
};

/// Whether only mines are left, once no cell is marked safe.
inline bool is_cleared(const Knowledge& known) {
    return known.unknown_count() == known.mines_left();
}

/// Plays a dealt board to its end from the first click, and says whether it was won. It makes the
/// guesses that hints would, but opens all safe cells at once.
bool autoplay(Board board, const Layout& layout, Cell first_click, Solver& solver);

}  // namespace noripan::mines
