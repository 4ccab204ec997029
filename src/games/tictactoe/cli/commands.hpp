#pragma once

#include "console/command.hpp"
#include "games/tictactoe/text/game.hpp"

namespace noripan::tictactoe {

cli::Command commands();

}  // namespace noripan::tictactoe
