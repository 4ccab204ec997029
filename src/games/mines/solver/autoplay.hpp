#pragma once

#include <functional>

#include "games/mines/rules/game.hpp"
#include "games/mines/solver/solver.hpp"

namespace noripan::mines {

/// Plays a dealt board to its end from the first click, and says whether it was won. It makes the
/// guesses that hints would, but opens all safe cells at once. `before_guess` sees each position
/// that has none.
bool autoplay(Board board, const Layout& layout, Cell first_click, Solver& solver,
              const std::function<void(const Knowledge&)>& before_guess = {});

}  // namespace noripan::mines
