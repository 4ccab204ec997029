#pragma once

#include "base/budget.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {

/// Moves mines of an ordinary layout until it can be cleared from the first click by looking at
/// two numbers at a time, and at the mine count once it is down to none or all. With a level, it
/// may use just that reasoning instead. None if the board then turns out easier, or if the budget
/// runs out.
std::optional<Layout> without_guesses(const Layout& ordinary, const Setup& setup, Cell first_click,
                                      Random& random, Budget& budget);

}  // namespace noripan::mines
