#pragma once

#include "games/mines/game.hpp"

namespace noripan::mines {

/// Whether a layout has the board's number of mines and keeps the promise to the first click.
bool is_fair_layout(const Layout& layout, const Setup& setup, Cell first_click);

}  // namespace noripan::mines
