#pragma once

#include "games/mines/rules/game.hpp"
#include "support/headless.hpp"

// Plays Minesweeper in a window, knowing the mines but without marking the game.
namespace noripan::test {

const mines::State& minefield_in(const Headless& window);

/// Starts the game if need be, lets so much time pass, and opens every safe cell.
void clear_board(Headless& window, Millis time);

/// In a game that has begun.
void hit_a_mine(Headless& window);

}  // namespace noripan::test
