#pragma once

#include <set>

#include "base/grid.hpp"
#include "base/random.hpp"

// Each game's samples.hpp gives the property suite three functions, in the game's namespace:
//
//   any_setup(preset, random)   any setup of a preset
//   any_move(state, random)     any move that might be tried, legal or not
//   kinds_of_move(preset)       the first word of each kind of move that the preset has

namespace noripan::test {

using Kinds = std::set<std::string>;

/// Now and then just outside the board.
inline Cell any_cell(GridSize size, Random& random) {
    return {random.below(size.width + 1), random.below(size.height)};
}

}  // namespace noripan::test
