#pragma once

#include "games/omok/rules/analysis.hpp"
#include "games/omok/solver/search/study.hpp"

// The one search that every aid reads, so that they agree.
namespace noripan::omok::engine {

/// That of the overlays, the hint and the review.
inline constexpr int usual_effort = 5;
inline constexpr int shown_lines = 3;

constexpr std::int64_t nodes_at(int effort) {
    return std::int64_t{10'000} << effort;
}

struct BestMove {
    /// Its move is `no_point` only if none is allowed.
    Verdict verdict;
    int depth = 0;
    /// The whole line of a win, if it was the search for forced wins that found the shortest.
    std::vector<Point> forced_line;
};

/// By the search for forced wins and the general one, which share so many nodes.
BestMove best_move(Search& search, Board& board, std::int64_t nodes, const Budget& limits);

/// The lines of the best move and of the next best, and a rating for each likely move.
void rank_moves(Search& search, Board& board, const BestMove& best, int line_count,
                std::int64_t nodes, const Budget& limits, Assessment& into);

}  // namespace noripan::omok::engine
