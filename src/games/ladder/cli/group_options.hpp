// Who takes part in a `ladder draw`, for what, and on which conditions.
#pragma once

#include "console/command.hpp"
#include "games/ladder/rules/group.hpp"

namespace noripan::ladder {

bool asks_for_teams(const cli::Arguments& arguments);
/// A group that can be drawn.
Result<Group, cli::Exit> read_group(const cli::Arguments& arguments, const cli::Console& console);

}  // namespace noripan::ladder
