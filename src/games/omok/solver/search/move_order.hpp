#pragma once

#include <limits>
#include <optional>

#include "games/omok/solver/search/evaluation_cache.hpp"
#include "games/omok/solver/search/selectivity.hpp"

namespace noripan::omok::engine {

/// Which moves have caused cuts so far in one search, and so deserve an earlier try.
class MoveHistory {
public:
    explicit MoveHistory(const Selectivity& tuned) : tuned_(tuned) {}

    void forget();
    /// The last of the tried moves has caused a cut.
    void reward(const Board& board, std::span<const Point> tried, float depth);
    void add_to_priors(const Board& board, std::span<Candidate> moves) const;

private:
    Selectivity tuned_;
    /// The last move to cause a cut at each ply, and in answer to each move of the other side.
    std::array<Point, most_plies_on(largest_board* largest_board)> killers_{};
    std::array<std::array<Point, point_count>, 2> answers_{};
    /// How each side's moves have done, from -1 to 1.
    std::array<std::array<float, point_count>, 2> merits_{};
};

/// Yields the remembered move, and only if that is not enough ranks the others.
class MoveOrder {
public:
    MoveOrder(const Board& board, EvaluationCache& evaluations, const MoveHistory& history,
              const PointSet& points, Point remembered);

    /// Its prior is counted from that of the likeliest move.
    std::optional<Candidate> next();
    std::span<const Point> given() const { return std::span(given_).first(given_count_); }

private:
    static constexpr int most_moves = largest_board * largest_board;
    static constexpr int lanes = 8;

    void rank();

    const Board* board_;
    EvaluationCache* evaluations_;
    const MoveHistory* history_;
    PointSet points_;
    Point remembered_;

    int count_ = 0;
    int given_count_ = 0;
    bool ranked_ = false;
    float best_prior_ = std::numeric_limits<float>::lowest();
    // These are left unset, as most of each is never used.
    std::array<Candidate, most_moves> moves_;
    /// Each move's prior above its index, so that a plain maximum finds the next.
    std::array<int, most_moves + lanes> ranks_;
    std::array<Point, most_moves> given_;
};

}  // namespace noripan::omok::engine
