#include "games/omok/solver/network/spot_layers.hpp"

#include <bit>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::engine {
namespace {

using Features = Network::Features;

/// What each track carries.
struct alignas(64) Tracks : std::array<std::int16_t, std::size_t{track_count} * feature_count> {};

constexpr std::int16_t highest_feature = feature_ceiling * Network::feature_unit;
constexpr auto unknown_rays = std::bit_cast<Rays>(~std::uint64_t{0});

std::int16_t clipped(std::int16_t sum) {
    return std::min(std::max(sum, std::int16_t{0}), highest_feature);
}

/// The compiler knows this way of rounding as one instruction.
std::int16_t gated(std::int16_t feature, std::int16_t gate) {
    return static_cast<std::int16_t>((((feature * gate) >> 14) + 1) >> 1);
}

/// The gates on what passes a spot, by its content.
constexpr auto passing = [] {
    std::array<Features, stone_lines + 1> gates{};
    gates.back().fill(static_cast<std::int16_t>(past_free_point * Network::gate_unit));
    for (int i = 0; i < feature_count; ++i) {
        gates[i / features_per_side][i] =
            static_cast<std::int16_t>(past_own_stone * Network::gate_unit);
    }
    return gates;
}();

}  // namespace

SpotLayers::SpotLayers(const Network& network)
    : lines_(network.lines.data()), points_(point_count) {
    rays_.fill(unknown_rays);
    for (const Cell cell : AllCells({largest_board, largest_board})) {
        const Point point = point_at(cell);
        std::ranges::transform(tracks_at(point), points_[point].tracks.begin(), [](int track) {
            return static_cast<std::uint16_t>(track * feature_count);
        });
    }
}

SpotLayers::Pools SpotLayers::look_at(const Board& board) {
    return fastest([&] {
        list_spots(board);
        return Pools{sweep<0>(), sweep<1>(), sweep<2>()};
    });
}

/// Which spots have changed cannot be predicted, so they are gathered without a branch.
void SpotLayers::list_spots(const Board& board) {
    // A stone's rays do not tell its colour.
    for (const Point point : white_stones_ ^= board.white_stones()) {
        rays_[point] = unknown_rays;
    }
    white_stones_ = board.white_stones();

    std::array<Point, point_count> changed;
    Point* next_changed = changed.data();
    Known** next = spots_.data();
    Known* const points = points_.data();
    for (const Point point : board.stones_and_near_points()) {
        *next++ = points + point;
        *next_changed = point;
        next_changed += rays_[point] != board.rays(point) ? 1 : 0;
    }
    count_ = static_cast<int>(next - spots_.data());
    for (const Point point : std::span(changed.data(), next_changed)) {
        look_up(board, point);
    }
}

void SpotLayers::look_up(const Board& board, Point point) {
    const auto numbers = lines_at(board, point);
    const Network::Line& a = lines_[numbers[0]];
    const Network::Line& b = lines_[numbers[1]];
    const Network::Line& c = lines_[numbers[2]];
    const Network::Line& d = lines_[numbers[3]];
    rays_[point] = board.rays(point);
    Known& known = points_[point];
    known.lines = {&a, &b, &c, &d};
    known.passing = &passing[content_of(numbers)];
#pragma GCC unroll 4
    for (int layer = 0; layer < layer_count; ++layer) {
        Features& sums = layer == 0 ? known.layers[0] : known.own[layer - 1];
        NORIPAN_INDEPENDENT_ROUNDS
#pragma GCC unroll 4
        for (int i = 0; i < feature_count; ++i) {
            const auto sum = static_cast<std::int16_t>(a.features[layer][i] + b.features[layer][i] +
                                                       c.features[layer][i] + d.features[layer][i]);
            sums[i] = layer == 0 ? clipped(sum) : sum;
        }
    }
}

/// A layer needs the one before it carried both ways along each track. So a sweep finishes and
/// pools one layer, and carries it one way for the next. The next sweep goes the other way.
template <int layer>
SpotLayers::Pool SpotLayers::sweep() {
    // So many can be added up in 16 bits.
    constexpr int most_at_once = 0xffff / highest_feature;
    Tracks earlier{};
    Tracks later{};
    std::array<std::int32_t, feature_count> totals{};
    Features peaks{};
    const int count = count_;
    for (int first = 0; first < count; first += most_at_once) {
        std::array<std::uint16_t, feature_count> sums{};
        for (int step = first, end = std::min(count, first + most_at_once); step < end; ++step) {
            Known& spot = *spots_[layer % 2 == 0 ? step : count - 1 - step];
            const Features& passed = *spot.passing;
            const std::array lines{spot.lines[0], spot.lines[1], spot.lines[2], spot.lines[3]};
            const std::array<std::size_t, 4> starts{spot.tracks[0], spot.tracks[1], spot.tracks[2],
                                                    spot.tracks[3]};
            NORIPAN_INDEPENDENT_ROUNDS
#pragma GCC unroll 4
            for (int i = 0; i < feature_count; ++i) {
                const std::int16_t gate = passed[i];
                // Sends a feature on, and adds what has arrived to the sum.
                const auto carry = [&](Tracks& tracks, int from, std::int16_t sent,
                                       std::int16_t sum) {
#pragma GCC unroll 4
                    for (int line = 0; line < 4; ++line) {
                        std::int16_t& carried = tracks[starts[line] + i];
                        sum = static_cast<std::int16_t>(
                            sum + gated(carried, lines[line]->gates[from][i]));
                        carried = static_cast<std::int16_t>(sent + gated(carried, gate));
                    }
                    return sum;
                };
                std::int16_t feature = spot.layers[layer][i];
                if constexpr (layer > 0) {
                    feature =
                        clipped(carry(earlier, layer - 1, spot.layers[layer - 1][i], feature));
                    spot.layers[layer][i] = feature;
                }
                if constexpr (layer + 1 < layer_count) {
                    spot.layers[layer + 1][i] = carry(later, layer, feature, spot.own[layer][i]);
                }
                sums[i] = static_cast<std::uint16_t>(sums[i] + feature);
                peaks[i] = std::max(peaks[i], feature);
            }
        }
        for (int i = 0; i < feature_count; ++i) {
            totals[i] += sums[i];
        }
    }
    return {totals, peaks};
}

}  // namespace noripan::omok::engine
