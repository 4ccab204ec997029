#pragma once

#include <span>
#include <vector>

#include "games/omok/solver/board/score.hpp"
#include "games/omok/solver/network/spot_layers.hpp"

namespace noripan::omok::engine {

struct Candidate {
    Point point;
    /// The logarithm of how likely the move is to be best, plus a constant.
    float prior;
};

/// Runs the network on a board, in whole numbers, so that every processor gives the same answers.
class Evaluator {
public:
    explicit Evaluator(const Network& network) : network_(&network), layers_(network) {}

    Score score(const Board& board);
    /// Fills in each candidate's prior. All are among the board's near points.
    void rank(const Board& board, std::span<Candidate> candidates);

private:
    using Hidden = std::array<std::int16_t, hidden_count>;

    const Hidden& hidden_layer(const Board& board);

    const Network* network_;
    /// Both are of the position last judged, since its moves are often ranked next.
    SpotLayers layers_;
    alignas(64) Hidden hidden_{};
    std::uint64_t key_ = 0;
};

}  // namespace noripan::omok::engine
