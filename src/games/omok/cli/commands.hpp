#pragma once

#include "console/command.hpp"
#include "games/omok/text/game.hpp"
#include "table/typed_match.hpp"

namespace noripan::omok {

cli::Command commands();
void add_info(const AnyMatch& match, Millis time, Language in, cli::Report& report);

}  // namespace noripan::omok
