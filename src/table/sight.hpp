#pragma once

// What one seat may see of a table, as JSON. docs/bots.md describes the lines.

#include "console/json.hpp"
#include "table/table.hpp"

namespace noripan {

/// The line that the referee sends.
cli::Json referee_line(const Table& table, Viewer viewer);

/// The same line with a member `table`, which has all else that a window needs to draw the board.
cli::Json write_sight(const Table& table, Viewer viewer, Instant now);
/// A guest's table, which holds no more than a whole line does. None if it is not such a line.
std::optional<Table> read_sight(const Fact& whole, Instant now);

}  // namespace noripan
