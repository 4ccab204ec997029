#pragma once

#include "tournament/tournament.hpp"

namespace noripan::tournament {

/// A row of the table. Its figures are halves and quarters, which a double holds exactly.
struct Rank {
    int player = 0;
    /// From 1. Players whom nothing tells apart share one.
    int place = 0;
    double points = 0;
    /// In a Swiss, the points of all opponents. In a league, those of the beaten, and half of those
    /// drawn with.
    double tiebreak = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;
};

/// What a pairing that has its result gave a player.
double points_from(const Tournament& event, const Pairing& pairing, int player);

/// The best first.
std::vector<Rank> standings(const Tournament& event);

}  // namespace noripan::tournament
