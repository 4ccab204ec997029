#pragma once

#include "base/budget.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {

/// Moves mines of an ordinary layout until it can be cleared from the first click by looking at
/// two numbers at a time, and at the mine count once it is down to none or all. None if the budget
/// runs out first.
std::optional<Layout> without_guesses(const Layout& ordinary, const Setup& setup, Cell first_click,
                                      Random& random, Budget& budget);

}  // namespace noripan::mines
