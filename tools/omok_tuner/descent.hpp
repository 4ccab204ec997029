#pragma once

#include <span>

#include "omok_tuner/features.hpp"

namespace noripan::omok::tuner {

/// AdamW: each weight takes steps of about the same size, and shrinks a little.
class Adam {
public:
    Adam(float share_of_rate, float decay) : share_of_rate_(share_of_rate), decay_(decay) {}

    void step(std::span<float> weights, std::span<const float> slopes, float rate);

private:
    std::vector<float> mean_;
    std::vector<float> square_;
    float share_of_rate_;
    float decay_;
};

/// Muon, for the hidden layer. Its inputs are much alike, so that Adam would keep stepping in the
/// same few directions. Muon steps equally far in all.
class Muon {
public:
    using Matrix = std::array<RealWeights::Row<engine::pooled_count>, engine::hidden_count>;

    void step(Matrix& weights, const Matrix& slopes, float rate);

private:
    Matrix momentum_{};
};

}  // namespace noripan::omok::tuner
