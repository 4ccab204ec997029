#pragma once

#include "omok_tuner/samples.hpp"

namespace noripan::omok::tuner {

using RealWeights = WeightsOf<float>;

/// Cross-entropies, as sums over so many samples.
struct Loss {
    double score = 0;
    double move = 0;
    int scores = 0;
    int moves = 0;
};

/// Runs the network on the samples of one rule and mover, and finds their loss's slope by each
/// weight.
class Gradient {
public:
    Gradient(Rule rule, Side mover);

    /// Adds to the slopes.
    Loss add(std::span<const Sample* const> batch, const RealWeights& weights, RealWeights& slopes);

private:
    struct alignas(64) Vector : std::array<float, feature_count> {};
    using Hidden = std::array<float, hidden_count>;

    void load_lines(const Sample& sample, const RealWeights& weights);
    void unload_lines(RealWeights& slopes);
    void add(const Sample& sample);
    /// Both add to the slope of the loss by the hidden layer; the second sets that by each prior.
    void judge_score(float chance_to_win, const Hidden& hidden, Hidden& by_hidden);
    Vector judge_moves(const Sample& sample, const Hidden& hidden, Hidden& by_hidden);

    /// The mover's, then the other side's.
    std::array<int, 2> roles_;
    std::array<std::vector<LineRows>, 2> rows_;

    const RealWeights::Head* head_ = nullptr;
    RealWeights::Head* head_slopes_ = nullptr;
    Loss loss_;
    /// For each pair of rays. A batch meets only some, and only those are worked out.
    std::vector<Vector> lines_;
    std::vector<Vector> line_slopes_;
    std::vector<char> is_loaded_;
    /// For each spot of the sample in hand.
    std::vector<Vector> features_;
    std::vector<float> by_prior_;
};

}  // namespace noripan::omok::tuner
