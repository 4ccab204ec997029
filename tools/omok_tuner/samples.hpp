#pragma once

#include "omok_tuner/self_play.hpp"

namespace noripan::omok::tuner {

/// One position as the network sees it, with the mover as Black, and what it should say.
struct Sample {
    struct Spot {
        std::array<std::uint16_t, 4> lines{};
        /// How often it counts in the sum over the board; the empty board's points are taken off.
        std::int16_t times = 1;
        std::array<std::uint8_t, 2> offsets{};
    };

    /// The moves to choose from come first.
    std::vector<Spot> spots;
    int moves = 0;
    /// Not set in a lost position, where any move will do.
    std::optional<int> best_move;
    float chance_to_win = 0;
};

void add_samples(const PlayedGame& game, std::vector<Sample>& samples);

}  // namespace noripan::omok::tuner
