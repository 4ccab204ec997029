#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/omok/solver/point.hpp"

namespace noripan::omok::engine {

/// The network, which is small enough to follow a search move by move:
///
///   1. Each of a free point's four lines has a row of features, from each side's point of view.
///   2. Their sum, clipped, is what the point is like.
///   3. The sum of all points, less that of the empty board, feeds one hidden layer.
///   4. That layer gives the score, and a policy by which the points are ranked as moves.
inline constexpr int features_per_side = 16;
inline constexpr int feature_count = 2 * features_per_side;
inline constexpr int hidden_count = 32;
inline constexpr float feature_ceiling = 7.5F;
/// Brings the sum over a board near to 1.
inline constexpr float pooling_scale = 1.0F / 16;

/// A line is two freestyle rays, in either order.
inline constexpr int line_kinds = 57 * 58 / 2;
constexpr int line_kind(int along, int against) {
    const int high = std::max(along, against);
    return high * (high + 1) / 2 + std::min(along, against);
}

/// How two points lie to each other, up to symmetry. All that are far apart lie alike.
inline constexpr int offset_kinds = 7 * 8 / 2;
inline int offset_kind(Cell from, Cell to) {
    constexpr int far = 6;
    return line_kind(std::min(std::abs(from.x - to.x), far),
                     std::min(std::abs(from.y - to.y), far));
}

/// Where features are given for both sides, those of the side to move come first.
template <class Number>
struct WeightsOf {
    template <int count>
    using Row = std::array<Number, count>;

    /// As Black sees the line.
    std::array<Row<features_per_side>, line_kinds> lines;
    std::array<Row<hidden_count>, feature_count> hidden;
    Row<hidden_count> hidden_bias;
    Row<hidden_count> score;
    std::array<Row<feature_count>, hidden_count> policy;
    Row<feature_count> policy_bias;
    /// For a move, by where it lies from the last move and from the one before.
    std::array<Row<offset_kinds>, 2> nearness;
};

/// In fixed point.
using Weights = WeightsOf<std::int16_t>;
inline constexpr float line_weight_unit = 128;
inline constexpr float weight_unit = 1024;

/// Those that the program plays with.
const Weights& tuned_weights();

}  // namespace noripan::omok::engine
