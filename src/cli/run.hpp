#pragma once

// cli: the command line's parser, and the subcommands that are no one game's.

#include <string>
#include <vector>

#include "base/result.hpp"
#include "console/console.hpp"
#include "state/launch.hpp"

namespace noripan::cli {

/// Carries out a command line, given without the program's name. One that asks for the window is
/// handed back as a Launch; any other is answered here.
Result<Launch, Exit> run(const std::vector<std::string>& words, Console& console);

}  // namespace noripan::cli
