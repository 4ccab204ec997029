#pragma once

#include <vector>

#include "base/grid.hpp"

namespace noripan::test {

/// Whether a board can be cleared with reasoning up to a level, from 1 to 5 as in PlainMinefield.
/// It shares no code with the game's rules or solver.
bool clears_plainly(GridSize size, const std::vector<int>& mines, Cell start, int level);

}  // namespace noripan::test
