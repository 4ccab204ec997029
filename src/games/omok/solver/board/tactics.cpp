#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

/// Fours can be played in many orders, so a chase that leads nowhere has to be cut short.
constexpr int longest_chase = 60;

bool can_make_four(const Board& board, Side side) {
    return board.count(side, Threat::four) + board.count(side, Threat::four_and_more) +
               board.count(side, Threat::four_three) + board.count(side, Threat::open_four) >
           0;
}

bool in_line_nearby(Point a, Point b) {
    const Cell step = cell_at(a) + cell_at(b) * -1;
    return steps_between({}, step) <= 4 &&
           (step.x * step.y == 0 || std::abs(step.x) == std::abs(step.y));
}

}  // namespace

Point allowed_point(const Board& board, Side side, Threat threat) {
    if (board.count(side, threat) > 0) {
        for (const Point point : board.strong_points(side)) {
            if (board.threat(point, side) == threat && board.allows(point, side)) {
                return point;
            }
        }
    }
    return no_point;
}

std::optional<Verdict> plain_result(const Board& board) {
    const Side mover = board.to_move();
    const Side other = opponent(mover);
    const int ply = board.ply();
    if (board.count(mover, Threat::five) > 0) {
        return Verdict{win_at(ply + 1), allowed_point(board, mover, Threat::five)};
    }
    if (const int fives = board.count(other, Threat::five); fives > 0) {
        const Point block = allowed_point(board, other, Threat::five);
        if (!board.allows(block, mover)) {
            return Verdict{-win_at(ply + 2)};
        }
        return fives > 1 ? std::optional(Verdict{-win_at(ply + 2), block}) : std::nullopt;
    }
    if (const Point point = allowed_point(board, mover, Threat::open_four); point != no_point) {
        return Verdict{win_at(ply + 3), point};
    }
    if (board.count(mover, Threat::double_three) > 0 && !has_bans(board.rule(), mover) &&
        !can_make_four(board, other)) {
        return Verdict{win_at(ply + 5), allowed_point(board, mover, Threat::double_three)};
    }
    return std::nullopt;
}

Score fear_of_forced_foul(const Board& board) {
    // From when a third of the board is taken.
    const int points = static_cast<int>(board.marks().values().size());
    const int closeness =
        board.rule() == Rule::renju ? 2 * points / 3 - board.free_points().size() : 0;
    if (closeness <= 0) {
        return 0;
    }
    int banned = 0;
    for (const Point point : board.free_points()) {
        banned += board.allows(point, black) ? 0 : 1;
    }
    // One is enough for White, but each further one must be got rid of too.
    const Score fear = banned == 0 ? 0 : std::min(closeness, 70) * (1 + std::min(banned, 3));
    return board.to_move() == black ? -fear : fear;
}

std::optional<PointSet> answers_to_open_three(const Board& board) {
    const Side mover = board.to_move();
    const Side attacker = opponent(mover);
    std::optional<PointSet> answers;
    if (board.count(attacker, Threat::open_four) == 0) {
        return answers;
    }
    for (const Point point : board.strong_points(attacker)) {
        if (board.threat(point, attacker) == Threat::open_four &&
            !board.may_be_banned(point, attacker)) {
            PointSet spoilers = board.spoilers_of_open_four(point, attacker);
            if (answers) {
                spoilers &= *answers;
            }
            answers = spoilers;
        }
    }
    if (answers) {
        for (const Point point : board.strong_points(mover)) {
            if (board.threat(point, mover) >= Threat::four) {
                answers->insert(point);
            }
        }
    }
    return answers;
}

std::optional<Verdict> FourChase::find_win() {
    if (const auto win = win_through_ban()) {
        return win;
    }
    const Side mover = board_->to_move();
    for (const Threat threat : {Threat::four_three, Threat::four_and_more}) {
        if (board_->count(mover, threat) == 0) {
            continue;
        }
        for (const Point point : board_->strong_points(mover)) {
            if (const auto win =
                    board_->threat(point, mover) == threat ? win_by(point) : std::nullopt) {
                return Verdict{*win, point};
            }
        }
    }
    return std::nullopt;
}

/// Even a bare four wins if it can be blocked only on a banned point.
std::optional<Verdict> FourChase::win_through_ban() {
    const Side attacker = board_->to_move();
    const Side defender = opponent(attacker);
    if (!has_bans(board_->rule(), defender)) {
        return std::nullopt;
    }
    const auto makes_four = [&](Point point) {
        return board_->threat(point, attacker) >= Threat::four;
    };
    for (const Point block : board_->strong_points(attacker)) {
        if (!makes_four(block) || board_->allows(block, defender)) {
            continue;
        }
        for (const Point four : board_->strong_points(attacker)) {
            if (four != block && makes_four(four) && in_line_nearby(four, block)) {
                if (const auto win = win_by(four)) {
                    return Verdict{*win, four};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Score> FourChase::win_by(Point four) {
    const Side attacker = board_->to_move();
    if (moves_played_ >= longest_chase || !board_->allows(four, attacker)) {
        return std::nullopt;
    }
    moves_played_ += 2;
    std::optional<Score> win;
    board_->play(four);
    const Point block = allowed_point(*board_, attacker, Threat::five);
    if (board_->allows(block, opponent(attacker))) {
        board_->play(block);
        win = follow_up(four);
        board_->undo();
    } else {
        win = win_at(board_->ply() + 2);
    }
    board_->undo();
    return win;
}

std::optional<Score> FourChase::follow_up(Point last_four) {
    const Side attacker = board_->to_move();
    if (const auto result = plain_result(*board_)) {
        return is_win(result->score) ? std::optional(result->score) : std::nullopt;
    }
    if (const Point block = allowed_point(*board_, opponent(attacker), Threat::five);
        block != no_point) {
        return board_->threat(block, attacker) >= Threat::four ? win_by(block) : std::nullopt;
    }
    if (const auto win = win_through_ban()) {
        return win->score;
    }
    for (const Point point : board_->strong_points(attacker)) {
        if (board_->threat(point, attacker) >= Threat::four_and_more &&
            in_line_nearby(point, last_four)) {
            if (const auto win = win_by(point)) {
                return win;
            }
        }
    }
    return std::nullopt;
}

}  // namespace noripan::omok::engine
