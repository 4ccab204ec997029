#pragma once

#include <span>
#include <vector>

#include "games/omok/solver/board/board.hpp"
#include "games/omok/solver/board/score.hpp"
#include "games/omok/solver/network/network.hpp"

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
    explicit Evaluator(const Network& network);

    Score score(const Board& board);
    /// Fills in each candidate's prior.
    void rank(const Board& board, std::span<Candidate> candidates);

private:
    using Hidden = std::array<float, hidden_count>;

    struct Pooled {
        std::array<std::int32_t, feature_count> sums{};
        std::uint64_t key = 0;
    };

    const Pooled& catch_up(const Board& board);
    const Hidden& hidden_layer(const Board& board);

    const Network* network_;
    /// For each ply of the line last judged.
    std::vector<Pooled> pooled_;
    /// Of the position last judged, since its moves are often ranked next.
    Hidden hidden_{};
    std::uint64_t hidden_key_ = 0;
};

}  // namespace noripan::omok::engine
