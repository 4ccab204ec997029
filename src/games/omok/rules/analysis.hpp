#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "games/omok/rules/record.hpp"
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
    /// With a winner: at most so many moves of both sides, the five included.
    int plies_to_five = 0;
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

struct Mistake {
    /// Counted from 1.
    int move = 0;
    Side side = Side::first;
    Ply played;
    /// As a rule, what a hint would have said.
    std::optional<Cell> better;
    /// From this move on, the winner had a proven win and kept it.
    bool fatal = false;
    /// The game turned here: of the loser's moves, it gave up most that never came back.
    bool turned = false;
    /// The chances of that side.
    float before = 0;
    float after = 0;
    /// Of the match's history, up to and with this move.
    std::size_t steps = 0;
};

/// The moves of one line from one start: what a review or an assessment is about.
struct PlayedLine {
    Rule rule = Rule::freestyle;
    int size = 0;
    StartPosition start;
    std::vector<Ply> plies;
    bool operator==(const PlayedLine&) const = default;
};

struct GameReview {
    PlayedLine line;
    /// Black's, before the first move and after each. No move raises its own side's.
    std::vector<float> chances;
    /// In the order of play.
    std::vector<Mistake> mistakes;

    const Mistake* turning_point() const {
        const auto found = std::ranges::find(mistakes, true, &Mistake::turned);
        return found != mistakes.end() ? &*found : nullptr;
    }
};

/// All that one search has found. The overlays, the hint and the analysis board each show a part.
struct Assessment {
    PlayedLine about;
    /// Each step doubles the search.
    int effort = 0;
    int depth = 0;
    /// More effort is not worth making.
    bool settled = false;
    /// Best first. None once the game is over.
    std::vector<BestLine> lines;
    Survey survey;
    std::optional<Advice> advice;
    /// On the analysis board: of the last line that there was time for, which may be another.
    std::shared_ptr<const GameReview> review;
};

}  // namespace noripan::omok
