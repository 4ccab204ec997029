#include "omok_tuner/spot_gradient.hpp"

#include <utility>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::tuner {
namespace {

/// Carries `sent(spot, line)` both ways along each line, and calls `arrive(spot, line, features)`.
/// As much gets from one spot to another as back, so it serves for the slopes too.
void carry(std::span<const Spot> spots, const auto& sent, const auto& arrive) {
    const std::array passing{Features::of(past_own_stone, 0), Features::of(0, past_own_stone),
                             Features::all(past_free_point)};
    const int count = static_cast<int>(spots.size());
    for (const bool forwards : {true, false}) {
        std::array<Features, track_count> tracks{};
        for (int step = 0; step < count; ++step) {
            const int spot = forwards ? step : count - 1 - step;
            const Features passed = passing[content_of(spots[spot].lines)];
#pragma GCC unroll 4
            for (int line = 0; line < 4; ++line) {
                Features& carried = tracks[spots[spot].tracks[line]];
                const Features before = carried;
                carried = sent(spot, line) + passed * before;
                arrive(spot, line, before);
            }
        }
    }
}

void add(std::span<float, features_per_side> to, std::span<const float, features_per_side> from) {
    NORIPAN_INDEPENDENT_ROUNDS
    for (int i = 0; i < features_per_side; ++i) {
        to[i] += from[i];
    }
}

/// Calls `use(features, row)` for each of a line's vectors and the row that a part has for it.
void for_each_row(auto& line, auto& part, const auto& use) {
    for (int layer = 0; layer < layer_count; ++layer) {
        use(line.features[layer], part.features[layer]);
    }
    for (int layer = 0; layer < layer_count - 1; ++layer) {
        use(line.gates[layer], part.gates[layer]);
    }
}

}  // namespace

SpotGradient::SpotGradient(Rule rule)
    : rule_(rule),
      rows_{line_rows(rule, black), line_rows(rule, white)},
      lines_(rows_[0].size()),
      line_slopes_(lines_.size()),
      is_loaded_(lines_.size()),
      layers_(point_count) {}

void SpotGradient::load(int line, const RealWeights& weights) {
    Line sums;
    for (const Side side : {black, white}) {
        const LineRows& rows = rows_[number_of(side)][line];
        for (const auto* part : parts_of_line(weights, role_of(rule_, side), rows)) {
            for_each_row(sums, *part,
                         [&](Features& sum, const auto& row) { add(sum.half(side), row); });
        }
    }
    for (Features& gates : sums.gates) {
        gates = gates.at_least(Features::all(-1)).at_most(Features::all(1));
    }
    lines_[line] = sums;
    line_slopes_[line] = {};
}

std::span<const SpotGradient::Layers> SpotGradient::forwards(std::span<const Spot> spots,
                                                             const RealWeights& weights) {
    for (const Spot& spot : spots) {
        for (const int line : spot.lines) {
            if (std::exchange(is_loaded_[line], 1) == 0) {
                load(line, weights);
            }
        }
    }
    for (int layer = 0; layer < layer_count; ++layer) {
        if (layer > 0) {
            auto& arrived = arrived_[layer - 1];
            arrived.assign(spots.size(), {});
            carry(
                spots, [&](int spot, int /*line*/) { return layers_[spot][layer - 1]; },
                [&](int spot, int line, const Features& come) { arrived[spot][line] += come; });
        }
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            Features sum;
            for (int i = 0; i < 4; ++i) {
                const Line& line = lines_[spots[spot].lines[i]];
                sum += line.features[layer];
                if (layer > 0) {
                    sum += line.gates[layer - 1] * arrived_[layer - 1][spot][i];
                }
            }
            layers_[spot][layer] = sum.at_least({}).at_most(Features::all(feature_ceiling));
        }
    }
    return std::span(layers_).first(spots.size());
}

void SpotGradient::backwards(std::span<const Spot> spots, std::span<Layers> slopes) {
    constexpr float hair = 1e-5F;
    for (int layer = layer_count - 1; layer >= 0; --layer) {
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            const Features features = layers_[spot][layer];
            const Features slope = slopes[spot][layer] =
                slopes[spot][layer]
                    .where_reached(features, Features::all(hair))
                    .where_reached(Features::all(feature_ceiling - hair), features);
            for (int i = 0; i < 4; ++i) {
                Line& line = line_slopes_[spots[spot].lines[i]];
                line.features[layer] += slope;
                if (layer > 0) {
                    line.gates[layer - 1] += slope * arrived_[layer - 1][spot][i];
                }
            }
        }
        if (layer > 0) {
            carry(
                spots,
                [&](int spot, int line) {
                    return slopes[spot][layer] * lines_[spots[spot].lines[line]].gates[layer - 1];
                },
                [&](int spot, int /*line*/, const Features& come) {
                    slopes[spot][layer - 1] += come;
                });
        }
    }
}

void SpotGradient::finish(RealWeights& slopes) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        if (std::exchange(is_loaded_[line], 0) == 0) {
            continue;
        }
        for (const Side side : {black, white}) {
            const LineRows& rows = rows_[number_of(side)][line];
            for (auto* part : parts_of_line(slopes, role_of(rule_, side), rows)) {
                for_each_row(line_slopes_[line], *part,
                             [&](Features& slope, auto& row) { add(row, slope.half(side)); });
            }
        }
    }
}

}  // namespace noripan::omok::tuner
