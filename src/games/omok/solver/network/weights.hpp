#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/omok/solver/board/patterns.hpp"

namespace noripan::omok::engine {

/// The network looks at the stones and the free points near them, its spots:
///
///   1. Each of a spot's four lines has a row of features, from each side's point of view. Their
///      sum, clipped, is the spot's first layer.
///   2. Each spot sends that along its lines. It fades as it goes, and the other side's stones
///      stop it.
///   3. The next layer is another sum of rows, plus what arrives along each line times that line's
///      gates. So a point knows which threats it would join.
///   4. The sums and the peaks of all spots' features feed a hidden layer.
///   5. That gives the score, through one more layer, and a policy by which spots are ranked.
inline constexpr int features_per_side = 16;
inline constexpr int feature_count = 2 * features_per_side;
inline constexpr int layer_count = 3;
inline constexpr int pooled_count = 2 * layer_count * feature_count;
inline constexpr int hidden_count = 64;
inline constexpr int judgement_count = 32;
inline constexpr int feature_ceiling = 4;
/// Brings the sums near to 1.
inline constexpr int pooling_divisor = 16;
/// The share of a feature that passes a free point, and a stone of its own side.
inline constexpr float past_free_point = 0.65F;
inline constexpr float past_own_stone = 0.9F;

/// Numbers the unordered pairs.
constexpr int pair_number(int a, int b) {
    const int high = std::max(a, b);
    return (high * (high - 1) >> 1) + a + b;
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

/// A line through a stone is numbered by the stone's side. The others follow, by their rays.
inline constexpr int stone_lines = 2;
constexpr int line_number(Ray along, Ray against) {
    return stone_lines + pair_number(along, against);
}

/// Where the weights of a line are.
struct LineRows {
    int line = 0;
    int shapes = 0;
    std::array<int, 2> rays{};
};

/// As one side sees each line of the rule, by `line_number`.
std::vector<LineRows> line_rows(Rule rule, Side side);

template <class Number>
struct WeightsOf {
    template <std::size_t count>
    using Row = std::array<Number, count>;

    template <std::size_t inputs, std::size_t outputs>
    struct Layer {
        std::array<Row<inputs>, outputs> weights;
        Row<outputs> bias;
    };

    /// The features of the side to move come first.
    struct Head {
        Layer<pooled_count, hidden_count> hidden;
        Layer<hidden_count, judgement_count> judgement;
        Row<judgement_count> score;
        Layer<hidden_count, layer_count * feature_count> policy;
        /// For a move, by where it lies from the last move and from the one before.
        std::array<Row<offset_kinds>, 2> nearness;
    };

    struct Line {
        std::array<Row<features_per_side>, layer_count> features;
        /// From -1 to 1, on what arrives from each layer but the last.
        std::array<Row<features_per_side>, layer_count - 1> gates;
    };

    struct Role {
        /// By the shapes that the two sides would make along the line, under this rule.
        std::array<Line, std::size_t{shape_count} * shape_count> shapes;
        std::array<Line, exact_ray_count> rays;
        Head head;
    };

    /// By the line's freestyle rays, for all rules.
    std::array<Line, stone_lines + pairs_of(freestyle_ray_count)> lines;
    std::array<Role, role_count> roles;
    /// The mean of the hidden layer's inputs. It learns far better with that taken off.
    Row<pooled_count> usual;
};

/// The four parts of the weights whose sum is a line's.
auto parts_of_line(auto& weights, int role, const LineRows& rows) {
    auto& own = weights.roles[role];
    return std::array{&weights.lines[rows.line], &own.shapes[rows.shapes], &own.rays[rows.rays[0]],
                      &own.rays[rows.rays[1]]};
}

/// In fixed point.
using Weights = WeightsOf<std::int16_t>;
inline constexpr int weight_unit = 1024;

/// Those that the program plays with.
const Weights& tuned_weights();

}  // namespace noripan::omok::engine
