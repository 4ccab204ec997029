#pragma once

#include "games/mines/rules/game.hpp"

namespace noripan::mines {

/// Greedy ZiNi, after Zimmermann and Nikolaus: how few clicks clear a board with flags and chords,
/// for a player who knows the mines.
int zini_of(const Grid<Ground>& ground);

/// With ZiNi.
Figures all_figures_of(const State& state, Millis time);

}  // namespace noripan::mines
