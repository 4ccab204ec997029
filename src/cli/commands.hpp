#pragma once

// The subcommands that are no one game's.

#include "console/command.hpp"

namespace noripan::cli {

Command records_command();
Command info_command();
/// Prints how the rules made one move of a saved game.
Command steps_command();
/// Plays an outside program over JSON lines, and shows it only what a player may see.
Command referee_command();
/// Writes starters, and checks exercises.
Command code_command();
/// Prints puzzles with their answers.
Command puzzle_command();

}  // namespace noripan::cli
