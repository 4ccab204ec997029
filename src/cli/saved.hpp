#pragma once

#include "console/command.hpp"

// The subcommands about what has been saved, of any game.

namespace noripan::cli {

Command records_command();
Command info_command();

}  // namespace noripan::cli
