#pragma once

#include <set>

#include "base/grid.hpp"
#include "base/random.hpp"

// Each game's samples.hpp gives the property suite three functions, in the game's namespace:
//
//   Setup any_setup(Setup, Random&)           any setup of the same preset
//   Move any_move(const State&, Random&)      any move that might be tried, legal or not
//   test::Kinds kinds_of_move(const Setup&)   the first word of each kind of move in that preset

namespace noripan::test {

using Kinds = std::set<std::string>;

/// Now and then just outside the board.
inline Cell any_cell(GridSize size, Random& random) {
    return {random.below(size.width + 1), random.below(size.height)};
}

}  // namespace noripan::test
