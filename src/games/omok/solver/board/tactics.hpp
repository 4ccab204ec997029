#pragma once

#include <optional>

#include "games/omok/solver/board/board.hpp"
#include "games/omok/solver/board/score.hpp"

// What can be proven from the threats on the board. Nothing here guesses.

namespace noripan::omok::engine {

struct Verdict {
    Score score = 0;
    Point move = no_point;
};

/// The first point at which a side may make this threat.
Point allowed_point(const Board& board, Side side, Threat threat);

/// The result, if it is plain without trying a move: a five, an open four, a double three that no
/// four can answer, or a four that cannot be blocked.
std::optional<Verdict> plain_result(const Board& board);

/// If the opponent threatens an open four, the only moves that do not lose to it: the blocks, and
/// fours of one's own.
std::optional<PointSet> answers_to_open_three(const Board& board);

/// Under Renju, Black moves last on a board that fills up, and White can leave it a banned point.
/// Noripan calls that a draw, but other referees a loss. This is added to the mover's score.
Score fear_of_forced_foul(const Board& board);

/// Looks for a win by one four after another. There is no five to make or to block.
class FourChase {
public:
    explicit FourChase(Board& board) : board_(&board) {}

    std::optional<Verdict> find_win();
    int moves_played() const { return moves_played_; }

private:
    std::optional<Verdict> win_through_ban();
    std::optional<Score> win_by(Point four);
    std::optional<Score> follow_up(Point last_four);

    Board* board_;
    int moves_played_ = 0;
};

}  // namespace noripan::omok::engine
