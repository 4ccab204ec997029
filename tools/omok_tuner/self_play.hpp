#pragma once

#include <iosfwd>

#include "base/random.hpp"
#include "games/omok/solver/search/search.hpp"
#include "omok_tuner/tree_search.hpp"

namespace noripan::omok::tuner {

using namespace engine;

struct Player {
    /// By rule.
    std::span<const Network> networks;
    Selectivity selectivity;
    int nodes = 0;
};

std::vector<Network> networks_of(const Weights& weights);

struct Opening {
    Rule rule = Rule::freestyle;
    int size = 0;
    std::vector<Point> stones;

    Board empty_board() const;
    Board board() const;
};

struct PlayedGame {
    struct Move {
        Point played = no_point;
        /// What the mover's search said.
        TreeSearch::Finding found;
    };

    Opening opening;
    std::vector<Move> moves;
    /// 1 for a win, 0 for a loss.
    float for_black = 0.5F;
};

/// Renju most often, since it has two colours to learn.
Rule any_rule(Random& random);

/// A few stones at random on a board of any size, where the judge thinks neither side far ahead.
Opening even_opening(Rule rule, const Player& judge, Random& random);

/// Alpha-beta finds threats by itself, so it teaches a new network far faster. The tree search
/// needs a fair network, and then says more about each move.
enum class Teacher { alpha_beta, tree };

/// A game to learn from, with a second-rate move now and then, as a search meets them.
PlayedGame practice_game(const Player& player, Teacher teacher, Random& random);

/// The first player's share of two games from one opening, with the colours swapped.
float play_pair(const Opening& opening, const Player& first, const Player& second);

/// On one line.
std::ostream& operator<<(std::ostream& out, const PlayedGame& game);
std::istream& operator>>(std::istream& in, PlayedGame& game);

}  // namespace noripan::omok::tuner
