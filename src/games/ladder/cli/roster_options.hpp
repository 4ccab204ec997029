// The names that `ladder draw` is given.
#pragma once

#include "console/command.hpp"
#include "games/ladder/formats/roster.hpp"

namespace noripan::ladder {

std::optional<std::string> names_path(const cli::Arguments& arguments);
/// Says on standard error what it left out, and what is doubtful.
Result<Roster, cli::Exit> read_roster(const cli::Arguments& arguments, const cli::Console& console);

}  // namespace noripan::ladder
