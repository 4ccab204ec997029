#pragma once

#include "cli/command.hpp"

// Each game's group of subcommands.

namespace noripan::mines {
cli::Command commands();
/// `odds` and `hint`, which are part of that.
std::vector<cli::Command> position_commands();
}  // namespace noripan::mines

namespace noripan::baseball {
cli::Command commands();
/// `hint` and `strategy`, which are part of that.
std::vector<cli::Command> coach_commands();
}  // namespace noripan::baseball

namespace noripan::ladder {
cli::Command commands();
/// `draw` and `verify`, which are part of that.
std::vector<cli::Command> draw_commands();
}  // namespace noripan::ladder

namespace noripan::inarow {
cli::Command tictactoe_commands();
cli::Command omok_commands();
}  // namespace noripan::inarow
