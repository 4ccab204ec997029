#pragma once

#include "base/budget.hpp"
#include "games/omok/rules/analysis.hpp"

namespace noripan::omok::engine {

/// The `opening_plies` were placed under an opening rule, where the best stone is a bad idea. They
/// are never blamed.
GameReview review_of(const PlayedLine& line, const Budget& limits, int opening_plies = 0);

}  // namespace noripan::omok::engine
