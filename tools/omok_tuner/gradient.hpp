#pragma once

#include "omok_tuner/samples.hpp"

namespace noripan::omok::tuner {

using RealWeights = WeightsOf<float>;

/// Cross-entropies.
struct Loss {
    double score = 0;
    double move = 0;
};

/// Runs the network on samples, and adds up the slope of their loss by each weight.
class Gradient {
public:
    explicit Gradient(const RealWeights& weights);

    void add(const Sample& sample);
    Loss loss() const { return loss_; }
    const RealWeights& slopes();

private:
    using Vector = std::array<float, feature_count>;

    /// Both set the slope of the loss by the hidden layer; the second also that by each prior.
    void judge_score(const Sample& sample, const Vector& hidden, Vector& by_hidden);
    Vector judge_moves(const Sample& sample, const Vector& hidden, Vector& by_hidden);

    const RealWeights* weights_;
    RealWeights slopes_{};
    Loss loss_;
    /// For each kind of line, with both sides' features.
    std::vector<Vector> lines_;
    std::vector<Vector> line_slopes_;
    /// For each spot of the sample in hand.
    std::vector<Vector> features_;
    std::vector<float> by_prior_;
};

}  // namespace noripan::omok::tuner
