#pragma once

#include "console/command.hpp"
#include "games/ladder/text/game.hpp"

namespace noripan::ladder {

cli::Command commands();
/// `draw` and `verify`, which are part of that.
std::vector<cli::Command> draw_commands();

}  // namespace noripan::ladder
