#pragma once

#include "games/omok/rules/analysis.hpp"
#include "games/omok/solver/board/board.hpp"

// What a stone would do, in the terms that players use. Nothing here searches.
namespace noripan::omok::engine {

Advice::Purpose purpose_of(const Board& board, Point point);
std::vector<Survey::ThreatPoint> threats_on(const Board& board);

}  // namespace noripan::omok::engine
