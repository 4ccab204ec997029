#pragma once

#include "games/mines/rules/game.hpp"
#include "games/mines/solver/solver.hpp"

namespace noripan::mines {

/// Plays a dealt board to its end from the first click, and says whether it was won. It makes the
/// guesses that hints would, but opens all safe cells at once.
bool autoplay(Board board, const Layout& layout, Cell first_click, Solver& solver);

}  // namespace noripan::mines
