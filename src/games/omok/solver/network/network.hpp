#pragma once

#include <vector>

#include "games/omok/solver/network/weights.hpp"

namespace noripan::omok::engine {

/// The weights for one rule, laid out for a search to read.
struct Network {
    /// Black's come first.
    struct alignas(2 * feature_count) Features : std::array<std::int16_t, feature_count> {};
    static constexpr int feature_unit = 256;
    static constexpr int gate_unit = 1 << 15;

    struct Line {
        std::array<Features, layer_count> features;
        std::array<Features, layer_count - 1> gates;
    };

    struct alignas(64) Head : Weights::Head {
        Weights::Row<pooled_count> usual;
    };

    Network(const Weights& weights, Rule rule);

    /// With the program's own weights. Built on first use.
    static const Network& of(Rule rule);

    const Head& head_for(Side mover) const { return mover == black ? heads.front() : heads.back(); }

    /// By `line_number`.
    std::vector<Line> lines;
    /// Only Renju has two.
    std::vector<Head> heads;
};

}  // namespace noripan::omok::engine
