#pragma once

#include "base/budget.hpp"
#include "games/omok/solver/search/search.hpp"

// Questions that take several searches.

namespace noripan::omok::engine {

/// Roughly, on a desktop machine.
inline std::int64_t nodes_in(Millis time) {
    return 600 * time.count();
}

/// With memory to suit so many nodes, up to 64 MiB.
Search search_sized_for(Rule rule, std::int64_t nodes, int threads = 1);

/// From 0 to 1, which only a proof reaches.
float chance_of(Score score, Rule rule);

/// The likeliest moves, each searched by itself; best first.
std::vector<Verdict> rate_moves(Search& search, Board& board, int count, std::int64_t nodes_each,
                                const Budget& limits);

/// How play goes on from a search's move, with a search for each ply. A proven line goes on to its
/// five.
std::vector<Point> line_from(Search& search, Board& board, Verdict found,
                             std::int64_t nodes_per_ply, const Budget& limits);

}  // namespace noripan::omok::engine
