#include "games/omok/solver/forced_wins/chain.hpp"

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

bool is_playable_four(const Board& board, Point point) {
    const Side attacker = board.to_move();
    const Side defender = opponent(attacker);
    const int fives_blocked = board.threat(point, defender) == Threat::five ? 1 : 0;
    return board.threat(point, attacker) >= Threat::four &&
           board.count(defender, Threat::five) == fives_blocked && board.allows(point, attacker);
}

void take_back_to(Board& board, int ply, Effort& effort) {
    effort.spend(board.ply() - ply);
    while (board.ply() > ply) {
        board.undo();
    }
}

void add_points_making(Threat least, const Board& board, Side side, PointSet& points) {
    for (const Point point : board.strong_points(side)) {
        if (board.threat(point, side) >= least) {
            points.insert(point);
        }
    }
}

}  // namespace

Point saving_block(const Board& board) {
    const Side attacker = opponent(board.to_move());
    if (board.count(attacker, Threat::five) > 1) {
        return no_point;
    }
    const Point block = allowed_point(board, attacker, Threat::five);
    return board.allows(block, board.to_move()) ? block : no_point;
}

bool chain_wins(Board& board, std::span<const Point> chain, Effort& effort) {
    const int start = board.ply();
    bool won = false;
    for (std::size_t i = 0; i < chain.size() && is_playable_four(board, chain[i]); i += 2) {
        board.play(chain[i]);
        const Point block = saving_block(board);
        if (i + 1 == chain.size()) {
            won = block == no_point;
        } else if (block == chain[i + 1]) {
            board.play(block);
        } else {
            break;
        }
    }
    take_back_to(board, start, effort);
    return won;
}

Chain without_idle_fours(Board& board, Chain chain, Effort& effort) {
    // From the end, since an idle four may be all that needs an earlier one.
    for (auto four = std::ssize(chain) - 3; four >= 0 && !effort.must_stop(); four -= 2) {
        Chain shorter = chain;
        shorter.erase(shorter.begin() + four, shorter.begin() + four + 2);
        if (chain_wins(board, shorter, effort)) {
            chain = std::move(shorter);
        }
    }
    return chain;
}

WeakPoints weak_points_of(Board& board, std::span<const Point> chain, Effort& effort) {
    const int start = board.ply();
    const Side attacker = board.to_move();
    WeakPoints weak;
    for (const Point move : chain) {
        if (board.to_move() == attacker) {
            // With a stone on one of these, the defender would have a four by now.
            add_points_making(Threat::four, board, opponent(attacker), weak.points);
            weak.depend_on_bans |= board.may_be_banned(move, attacker);
        }
        weak.points.insert(move);
        board.play(move);
    }
    add_points_making(Threat::five, board, attacker, weak.points);
    weak.depend_on_bans |= board.count(attacker, Threat::five) == 1;
    take_back_to(board, start, effort);
    return weak;
}

}  // namespace noripan::omok::engine
