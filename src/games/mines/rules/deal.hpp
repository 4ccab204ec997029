#pragma once

#include "base/budget.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {

/// How long the search for a no-guess board may take. The player is promised an answer within 2 s.
inline constexpr Millis longest_deal{1800};

/// Whether the promise to the first click keeps mines out of a cell.
bool must_be_safe(Cell cell, const Setup& setup, Cell first_click);

/// Whether a layout has the board's number of mines and keeps the promise to the first click.
bool is_fair_layout(const Layout& layout, const Setup& setup, Cell first_click);

/// None if a no-guess board is wanted and is not found in time.
std::optional<Layout> deal_layout(const Setup& setup, Cell first_click, Random& random,
                                  const Budget& limits = {});

}  // namespace noripan::mines
