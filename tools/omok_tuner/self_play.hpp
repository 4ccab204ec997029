#pragma once

#include <iosfwd>

#include "base/random.hpp"
#include "games/omok/solver/search.hpp"

namespace noripan::omok::tuner {

using namespace engine;

struct Player {
    const Weights* weights = nullptr;
    Selectivity selectivity;
    int nodes = 0;
};

/// A freestyle game on 15x15.
struct PlayedGame {
    struct Move {
        Point point = no_point;
        /// What the mover's search said; nothing for a move made at random.
        std::optional<Score> score;
    };

    std::vector<Move> moves;
    /// 1 for a win, 0 for a loss.
    float for_black = 0.5F;
};

Board empty_board();

/// A few stones at random, of which the judge thinks that neither side is far ahead.
std::vector<Point> even_opening(const Player& judge, Random& random);

PlayedGame play_game(std::span<const Point> opening, const Player& as_black,
                     const Player& as_white);

/// The first player's share of two games from one opening, with the colours swapped.
float play_pair(const Player& first, const Player& second, Random& random);

/// On one line.
std::ostream& operator<<(std::ostream& out, const PlayedGame& game);
std::istream& operator>>(std::istream& in, PlayedGame& game);

}  // namespace noripan::omok::tuner
