#pragma once

#include "omok_tuner/self_play.hpp"

namespace noripan::omok::tuner {

/// One position as the network sees it, and what it should say.
struct Sample {
    struct Spot {
        /// The numbers of the pairs of rays.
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
    /// Not set where a chain of fours wins, since the search finds that without the network.
    std::optional<float> chance_to_win;
};

/// By rule, and by the side to move.
using Samples = std::array<std::array<std::vector<Sample>, 2>, rule_names.words.size()>;

void add_samples(const PlayedGame& game, Samples& samples);

}  // namespace noripan::omok::tuner
