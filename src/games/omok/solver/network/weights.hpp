#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/omok/solver/board/patterns.hpp"

namespace noripan::omok::engine {

/// The network, which is small enough to follow a search move by move:
///
///   1. Each of a free point's four lines has a row of features, from each side's point of view.
///   2. Their sum, clipped, is what the point is like.
///   3. The sum of all points, less that of the empty board, feeds one hidden layer.
///   4. That layer gives the score, and a policy by which the points are ranked as moves.
inline constexpr int features_per_side = 32;
inline constexpr int feature_count = 2 * features_per_side;
inline constexpr int hidden_count = 32;
inline constexpr float feature_ceiling = 6;
/// Brings the sum over a board near to 1.
inline constexpr float pooling_scale = 1.0F / 16;

/// Numbers the unordered pairs.
constexpr int pair_number(int a, int b) {
    return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

constexpr int pairs_of(int count) {
    return pair_number(count, 0);
}

/// How two points lie to each other, up to symmetry. All that are far apart lie alike.
inline constexpr int offset_kinds = pairs_of(7);
inline int offset_kind(Cell from, Cell to) {
    constexpr int far = 6;
    return pair_number(std::min(std::abs(from.x - to.x), far),
                       std::min(std::abs(from.y - to.y), far));
}

/// One for each rule, and one more because Renju treats the colours differently.
inline constexpr int role_count = 5;
constexpr int role_of(Rule rule, Side side) {
    return static_cast<int>(rule) + (rule == Rule::renju && side == white ? 1 : 0);
}

/// A line's features are the sum of these rows of the weights.
struct LineRows {
    int line = 0;
    int shapes = 0;
    std::array<int, 2> rays{};
};

/// As one side sees each pair of the rule's rays, by `pair_number`.
std::vector<LineRows> line_rows(Rule rule, Side side);

template <class Number>
struct WeightsOf {
    template <int count>
    using Row = std::array<Number, count>;

    /// From the sum over the board on. The features of the side to move come first.
    struct Head {
        std::array<Row<hidden_count>, feature_count> hidden;
        Row<hidden_count> hidden_bias;
        Row<hidden_count> score;
        std::array<Row<feature_count>, hidden_count> policy;
        Row<feature_count> policy_bias;
        /// For a move, by where it lies from the last move and from the one before.
        std::array<Row<offset_kinds>, 2> nearness;
    };

    struct Role {
        /// By the shapes that the two sides would make along the line, under this rule.
        std::array<Row<features_per_side>, std::size_t{shape_count} * shape_count> shapes;
        std::array<Row<features_per_side>, exact_ray_count> rays;
        Head head;
    };

    /// By the line's freestyle rays, for all rules.
    std::array<Row<features_per_side>, pairs_of(freestyle_ray_count)> lines;
    std::array<Role, role_count> roles;
};

/// In fixed point.
using Weights = WeightsOf<std::int16_t>;
inline constexpr float line_weight_unit = 128;
inline constexpr float head_weight_unit = 1024;

/// Those that the program plays with.
const Weights& tuned_weights();

}  // namespace noripan::omok::engine
