#pragma once

#include "base/result.hpp"
#include "console/command.hpp"
#include "state/launch.hpp"

namespace noripan::cli {

/// The options about the window, which `noripan` takes with or without `play`.
std::vector<Option> window_options();
/// Those that only `play` takes.
std::vector<Option> game_options();

Result<Launch, Exit> read_launch(const Arguments& arguments, const Console& console);

}  // namespace noripan::cli
