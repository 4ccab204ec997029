#include "games/omok/solver/network/spot_layers.hpp"

#include <bit>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::engine {
namespace {

using Features = Network::Features;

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
        const Pool first = send<0, true>();
        const Pool second = send<0, false>();
        send<1, true>();
        return Pools{first, second, send<1, false>()};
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
#pragma GCC ivdep
#pragma GCC unroll 4
        for (int i = 0; i < feature_count; ++i) {
            const auto sum = static_cast<std::int16_t>(a.features[layer][i] + b.features[layer][i] +
                                                       c.features[layer][i] + d.features[layer][i]);
            sums[i] = layer == 0 ? clipped(sum) : sum;
        }
    }
}

/// One sweep over the board carries a layer's features along all four kinds of track. On the way it
/// pools that layer if it goes forwards, and the next if it comes back.
template <int layer, bool forwards>
SpotLayers::Pool SpotLayers::send() {
    // So many can be added up in 16 bits.
    constexpr int most_at_once = 0xffff / highest_feature;
    alignas(64) std::array<std::int16_t, std::size_t{track_count} * feature_count> tracks{};
    Pool pool{};
    const int count = count_;
    for (int first = 0; first < count; first += most_at_once) {
        std::array<std::uint16_t, feature_count> sums{};
        for (int step = first, end = std::min(count, first + most_at_once); step < end; ++step) {
            Known& spot = *spots_[forwards ? step : count - 1 - step];
            const Features& passed = *spot.passing;
            const std::array lines{spot.lines[0], spot.lines[1], spot.lines[2], spot.lines[3]};
            const std::array carried{&tracks[spot.tracks[0]], &tracks[spot.tracks[1]],
                                     &tracks[spot.tracks[2]], &tracks[spot.tracks[3]]};
#pragma GCC ivdep
#pragma GCC unroll 4
            for (int i = 0; i < feature_count; ++i) {
                const std::int16_t sent = spot.layers[layer][i];
                std::int16_t sum = forwards ? spot.own[layer][i] : spot.layers[layer + 1][i];
                const std::int16_t gate = passed[i];
#pragma GCC unroll 4
                for (int line = 0; line < 4; ++line) {
                    const std::int16_t come = carried[line][i];
                    sum =
                        static_cast<std::int16_t>(sum + gated(come, lines[line]->gates[layer][i]));
                    carried[line][i] = static_cast<std::int16_t>(sent + gated(come, gate));
                }
                sum = spot.layers[layer + 1][i] = forwards ? sum : clipped(sum);
                const std::int16_t pooled = forwards ? sent : sum;
                sums[i] = static_cast<std::uint16_t>(sums[i] + pooled);
                pool.peaks[i] = std::max(pool.peaks[i], pooled);
            }
        }
        for (int i = 0; i < feature_count; ++i) {
            pool.sums[i] += sums[i];
        }
    }
    return pool;
}

}  // namespace noripan::omok::engine
