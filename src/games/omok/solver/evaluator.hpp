#pragma once

#include <span>
#include <vector>

#include "games/omok/solver/board.hpp"
#include "games/omok/solver/score.hpp"
#include "games/omok/solver/weights.hpp"

namespace noripan::omok::engine {

struct Candidate {
    Point point;
    /// The logarithm of how likely the move is to be best, plus a constant.
    float prior;
};

/// Runs the network on a board. It catches up with the board's moves only when asked, so a line
/// that is never judged costs nothing.
class Evaluator {
public:
    Evaluator(const Weights& weights, Rule rule);

    Score score(const Board& board);
    /// Fills in each candidate's prior.
    void rank(const Board& board, std::span<Candidate> candidates);

    /// Black's features, then White's.
    struct alignas(64) Features : std::array<std::int16_t, feature_count> {};

private:
    using Hidden = std::array<float, hidden_count>;

    struct Pooled {
        std::array<std::int32_t, feature_count> sums{};
        std::uint64_t key = 0;
    };

    const Pooled& catch_up(const Board& board);
    Hidden hidden_layer(const Board& board);

    /// For each line of the rule's patterns.
    std::vector<Features> lines_;
    /// For each side to move, with the features in the order of `Features`.
    std::array<std::array<Hidden, feature_count>, 2> hidden_{};
    std::array<std::array<std::array<float, feature_count>, hidden_count + 1>, 2> policy_{};
    Hidden hidden_bias_{};
    Hidden score_{};
    /// By the difference between two cells.
    std::array<Grid<float>, 2> nearness_;
    /// For each ply of the line last judged.
    std::vector<Pooled> pooled_;
};

}  // namespace noripan::omok::engine
