#pragma once

#include <vector>

#include "games/omok/solver/network/weights.hpp"

namespace noripan::omok::engine {

/// The weights for one rule, laid out for a search to read. Black's features come first.
struct Network {
    struct alignas(64) Features : std::array<std::int16_t, feature_count> {};

    Network(const Weights& weights, Rule rule);

    /// With the program's own weights. Built on first use.
    static const Network& of(Rule rule);

    int ray_count;
    /// By `Patterns::line`.
    std::vector<Features> lines;
    /// By the side to move.
    alignas(64) std::array<WeightsOf<float>::Head, 2> heads{};
};

}  // namespace noripan::omok::engine
