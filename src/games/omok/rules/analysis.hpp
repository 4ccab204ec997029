#pragma once

#include <optional>
#include <vector>

#include "games/omok/rules/rule.hpp"

// What the engine tells a player about a position.

namespace noripan::omok {

struct BestLine {
    /// Both sides' moves in turn.
    std::vector<Cell> moves;
    /// Set if the win is proven, whatever the other side does.
    std::optional<Side> winner;
    /// For the side to move, with a draw as half.
    float chance = 0.5F;
};

struct Survey {
    enum class Threat { four, double_three, four_three, open_four, five };

    /// What a side would make by playing on a point.
    struct ThreatPoint {
        Cell point;
        Side side = Side::first;
        Threat threat = Threat::four;
    };

    struct RatedMove {
        Cell point;
        /// For the side that makes it; 0 or 1 only if that is proven.
        float chance = 0;
    };

    std::vector<ThreatPoint> threats;
    /// Best first.
    std::vector<RatedMove> moves;
};

struct Advice {
    enum class Purpose {
        makes_five,
        blocks_four,
        makes_open_four,
        makes_double_four,
        makes_four_three,
        makes_double_three,
        blocks_three,
        makes_four,
        makes_three,
        prevents_fork,
        hinders,
        builds,
        opens,
    };

    Cell point;
    Purpose purpose = Purpose::builds;
    /// The player's own moves to a proven win, this one included.
    std::optional<int> moves_to_win;
};

/// The loser's move from which on the winner had a proven win, and kept it.
struct TurningPoint {
    /// Counted from 1.
    int move = 0;
    Side loser = Side::first;
    Cell played;
    /// A move against which no win was found.
    std::optional<Cell> better;
};

}  // namespace noripan::omok
