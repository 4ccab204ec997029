#pragma once

#include "console/command.hpp"

namespace noripan::cli {

/// Plays an outside program over JSON lines, and shows it only what a player may see.
Command referee_command();

}  // namespace noripan::cli
