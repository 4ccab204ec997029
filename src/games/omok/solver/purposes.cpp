#include "games/omok/solver/purposes.hpp"

#include <algorithm>

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

std::optional<Survey::Threat> as_shown(Threat threat) {
    switch (threat) {
    case Threat::double_three: return Survey::Threat::double_three;
    case Threat::four:
    case Threat::four_and_more: return Survey::Threat::four;
    case Threat::four_three: return Survey::Threat::four_three;
    case Threat::open_four: return Survey::Threat::open_four;
    case Threat::five: return Survey::Threat::five;
    default: return std::nullopt;
    }
}

Shape best_shape(const Board& board, Point point, Side side) {
    return std::max({board.shape(point, side, 0), board.shape(point, side, 1),
                     board.shape(point, side, 2), board.shape(point, side, 3)});
}

}  // namespace

Advice::Purpose purpose_of(const Board& board, Point point) {
    using Purpose = Advice::Purpose;
    const Side mover = board.to_move();
    const Side other = opponent(mover);
    const Threat made = board.threat(point, mover);
    const Threat denied = board.allows(point, other) ? board.threat(point, other) : Threat::none;
    if (made == Threat::five || denied == Threat::five) {
        return made == Threat::five ? Purpose::makes_five : Purpose::blocks_four;
    }
    if (made == Threat::open_four) {
        return best_shape(board, point, mover) == Shape::open_four ? Purpose::makes_open_four
                                                                   : Purpose::makes_double_four;
    }
    if (made >= Threat::four) {
        return made == Threat::four_three ? Purpose::makes_four_three : Purpose::makes_four;
    }
    if (const Point threat = allowed_point(board, other, Threat::open_four);
        threat != no_point && board.spoilers_of_open_four(threat, other).contains(point)) {
        return best_shape(board, threat, other) == Shape::open_four ? Purpose::blocks_three
                                                                    : Purpose::prevents_fork;
    }
    if (made != Threat::none) {
        const bool twice = made == Threat::double_three && !has_bans(board.rule(), mover);
        return twice ? Purpose::makes_double_three : Purpose::makes_three;
    }
    if (denied == Threat::four_three || denied == Threat::double_three) {
        return Purpose::prevents_fork;
    }
    if (board.ply() < 2) {
        return Purpose::opens;
    }
    return best_shape(board, point, other) > best_shape(board, point, mover) ? Purpose::hinders
                                                                             : Purpose::builds;
}

std::vector<Survey::ThreatPoint> threats_on(const Board& board) {
    std::vector<Survey::ThreatPoint> threats;
    for (const Side side : {black, white}) {
        // Beside a four that is on the board, lesser threats are only clutter.
        const Threat least =
            board.count(side, Threat::five) > 0 ? Threat::five : Threat::double_three;
        for (const Point point : board.strong_points(side)) {
            if (const auto threat = as_shown(board.threat(point, side));
                threat && board.threat(point, side) >= least && board.allows(point, side)) {
                threats.push_back({cell_at(point), side, *threat});
            }
        }
    }
    return threats;
}

}  // namespace noripan::omok::engine
