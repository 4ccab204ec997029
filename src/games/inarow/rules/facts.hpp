#pragma once

#include "base/parse.hpp"
#include "contract/fact.hpp"
#include "games/inarow/rules/position.hpp"

// For the inspector. Each side is named by one letter.

namespace noripan::inarow {

Fact rows_of(const Marks& marks, const Names<Side, 2>& letters);
/// The same in one line, for `parse_rows`.
std::string line_of_rows(const Marks& marks, const Names<Side, 2>& letters);
/// A cell's mark, and the longest row of each side that it is or would be part of.
Facts facts_at(const Marks& marks, Cell cell, const Names<Side, 2>& letters);

/// The list `winning`, of each cell in a line that has won.
Fact winning_cells_of(const Position& position);

}  // namespace noripan::inarow
