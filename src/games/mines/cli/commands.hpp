#pragma once

#include "console/command.hpp"
#include "games/mines/text/game.hpp"
#include "table/typed_match.hpp"

namespace noripan::mines {

cli::Command commands();
/// `odds` and `hint`, which are part of that.
std::vector<cli::Command> position_commands();
void add_info(const AnyMatch& match, Millis time, Language in, cli::Report& report);

}  // namespace noripan::mines
