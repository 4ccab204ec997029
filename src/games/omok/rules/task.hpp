#pragma once

#include <optional>
#include <vector>

#include "games/omok/rules/analysis.hpp"

namespace noripan::omok {

struct Task {
    /// To `win` by force, or to `win_fast` by the shortest way; to `defend`, so that the other side
    /// cannot, or to `parry`, so that it cannot by threats alone; to make an open `three`; to point
    /// at a `ban`; or to `open` a game well.
    enum class Aim { win, win_fast, defend, parry, three, ban, open };

    Aim aim = Aim::win;
    /// A puzzle's own answer: both sides' moves, up to the five, or one move that holds.
    std::vector<Cell> solution;
};

inline constexpr Names<Task::Aim, 7> aim_names{
    {"win", "win-fast", "defend", "parry", "three", "ban", "open"}};

/// Black wins, White wins, or one of them defends.
enum class PuzzleKind { black_wins, white_wins, defence };
inline constexpr Names<PuzzleKind, 3> puzzle_kind_names{{"black", "white", "defence"}};

struct Feedback {
    enum class Kind {
        fine,
        /// After the answer, no forced win is found.
        escapes,
        /// With the answer, the other side wins.
        loses,
        /// A four that is blocked, and changes nothing.
        only_delays,
        /// The search ran out before it could tell.
        undecided,
        slower,
        misses_five,
        not_that,
    };

    Kind kind = Kind::fine;
    Cell tried;
    /// The other side's answer and, if that wins, how it goes on.
    std::vector<Cell> answers;
    Advice::Purpose purpose = Advice::Purpose::builds;
    std::optional<Foul> foul;
};

}  // namespace noripan::omok
