#pragma once

#include "console/command.hpp"
#include "games/baseball/text/game.hpp"

namespace noripan::baseball {

cli::Command commands();
/// `hint` and `strategy`, which are part of that.
std::vector<cli::Command> coach_commands();

}  // namespace noripan::baseball
