#pragma once

#include "games/mines/rules/analysis.hpp"
#include "games/mines/solver/counting/counter.hpp"

namespace noripan::mines {

/// Of some cells that are certain to be safe, the one with the simplest reason. `given` holds the
/// numbers and the mines that the player knows of, and no deduction. `counted` says that the mine
/// count took part in finding the cells.
Hint simplest_proof(const Knowledge& given, std::vector<Spot> targets, bool counted,
                    Counter& counter, const Budget& limits);

}  // namespace noripan::mines
