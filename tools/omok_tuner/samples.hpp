#pragma once

#include "omok_tuner/self_play.hpp"

namespace noripan::omok::tuner {

/// One position as the network sees it, and what it should say.
struct Sample {
    struct Move {
        std::uint16_t spot = 0;
        std::array<std::uint8_t, 2> offsets{};
        float share = 0;
    };

    Side mover = black;
    std::vector<Spot> spots;
    /// None in a lost position, where any move will do.
    std::vector<Move> moves;
    float chance_to_win = 0;
};

/// By rule.
using Samples = std::array<std::vector<Sample>, every_rule.size()>;

/// Leaves out what a search finds without the network: forced blocks, and wins by fours.
Samples samples_of(std::span<const PlayedGame> games);

}  // namespace noripan::omok::tuner
