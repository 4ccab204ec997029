#pragma once

#include "console/command.hpp"

namespace noripan::cli {

/// Prints how the rules made one move of a saved game.
Command steps_command();

}  // namespace noripan::cli
