#pragma once

#include <vector>

#include "games/omok/solver/network/network.hpp"
#include "games/omok/solver/network/spots.hpp"

namespace noripan::omok::engine {

/// The network's features of each spot on a board. From one position to the next it looks up only
/// the spots whose lines have changed.
class SpotLayers {
public:
    using Features = Network::Features;

    struct Pool {
        std::array<std::int32_t, feature_count> sums;
        Features peaks;
    };
    using Pools = std::array<Pool, layer_count>;

    explicit SpotLayers(const Network& network);

    Pools look_at(const Board& board);
    /// For a spot of the board last looked at.
    const std::array<Features, layer_count>& at(Point point) const { return points_[point].layers; }

private:
    struct Known {
        std::array<Features, layer_count> layers;
        /// What the spot's own lines add to each later layer.
        std::array<Features, layer_count - 1> own;
        std::array<const Network::Line*, 4> lines;
        /// The gates on what passes it.
        const Features* passing;
        /// Where each of its tracks starts among all tracks' features.
        std::array<std::uint16_t, 4> tracks;
    };

    void list_spots(const Board& board);
    void look_up(const Board& board, Point point);
    template <int layer>
    Pool sweep();

    const Network::Line* lines_;
    std::vector<Known> points_;
    /// As they were when each point was last looked up.
    std::array<Rays, point_count> rays_{};
    PointSet white_stones_;
    std::array<Known*, point_count> spots_{};
    int count_ = 0;
};

}  // namespace noripan::omok::engine
