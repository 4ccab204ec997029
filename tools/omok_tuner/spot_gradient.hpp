#pragma once

#include "games/omok/solver/network/spots.hpp"
#include "omok_tuner/features.hpp"

namespace noripan::omok::tuner {

using namespace engine;

/// `SpotLayers` in real numbers, forwards and backwards, for one batch at a time.
class SpotGradient {
public:
    using Layers = std::array<Features, layer_count>;

    explicit SpotGradient(Rule rule);

    std::span<const Layers> forwards(std::span<const Spot> spots, const RealWeights& weights);
    /// Takes the loss's slope by each feature that `forwards` gave, and uses them up.
    void backwards(std::span<const Spot> spots, std::span<Layers> slopes);
    /// Adds the batch's slopes by the weights.
    void finish(RealWeights& slopes);

private:
    struct Line {
        Layers features;
        std::array<Features, layer_count - 1> gates;
    };

    void load(int line, const RealWeights& weights);

    Rule rule_;
    std::array<std::vector<LineRows>, 2> rows_;
    /// By `line_number`. A batch meets only some, and only those are worked out.
    std::vector<Line> lines_;
    std::vector<Line> line_slopes_;
    std::vector<char> is_loaded_;

    /// For each spot of the sample in hand.
    std::vector<Layers> layers_;
    std::array<std::vector<std::array<Features, 4>>, layer_count - 1> arrived_;
};

}  // namespace noripan::omok::tuner
