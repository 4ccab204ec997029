#pragma once

#include "omok_tuner/samples.hpp"
#include "omok_tuner/spot_gradient.hpp"

namespace noripan::omok::tuner {

/// Cross-entropies, as sums over so many samples.
struct Loss {
    double score = 0;
    double move = 0;
    int scores = 0;
    int moves = 0;
};

/// Runs the network on samples of one rule, and finds their loss's slope by each weight.
class Gradient {
public:
    explicit Gradient(Rule rule) : rule_(rule), spots_(rule) {}

    /// Adds to the loss and the slopes. In place of a slope, `usual` gets the samples' sum.
    void add(std::span<const Sample> batch, const RealWeights& weights, RealWeights& slopes,
             Loss& loss);

private:
    void add(const Sample& sample, const RealWeights& weights, RealWeights& slopes, Loss& loss);

    Rule rule_;
    SpotGradient spots_;
    std::vector<SpotGradient::Layers> by_features_;
};

}  // namespace noripan::omok::tuner
