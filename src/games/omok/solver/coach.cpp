#include "games/omok/rules/game.hpp"
#include "games/omok/solver/study.hpp"

// The overlays, the hint and the review.

namespace noripan::omok::engine {
namespace {

using Purpose = Advice::Purpose;

constexpr std::int64_t coach_nodes = 600'000;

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

Purpose purpose_of(const Board& board, Point point) {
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

BestLine best_line(const Game::State& state, const Budget& limits) {
    Board board(state.position, state.rules.rule);
    Search search = search_sized_for(board.rule(), coach_nodes);
    const SearchResult found = search.run(board, node_budget(coach_nodes, limits));
    BestLine line{.chance = chance_of(found.score)};
    if (is_proven(found.score)) {
        line.winner = is_win(found.score) ? board.to_move() : opponent(board.to_move());
    }
    for (const Point point : line_from(search, board, found, limits)) {
        line.moves.push_back(cell_at(point));
    }
    return line;
}

Survey survey_of(const Game::State& state, const Budget& limits) {
    constexpr int rated_moves = 24;
    Board board(state.position, state.rules.rule);
    Survey survey;
    for (const Side side : {black, white}) {
        // Beside a four that is on the board, lesser threats are only clutter.
        const Threat least =
            board.count(side, Threat::five) > 0 ? Threat::five : Threat::double_three;
        for (const Point point : board.strong_points(side)) {
            if (const auto threat = as_shown(board.threat(point, side));
                threat && board.threat(point, side) >= least && board.allows(point, side)) {
                survey.threats.push_back({cell_at(point), side, *threat});
            }
        }
    }
    Search search = search_sized_for(board.rule(), coach_nodes);
    for (const auto [score, move] :
         rate_moves(search, board, rated_moves, coach_nodes / rated_moves, limits)) {
        survey.moves.push_back({cell_at(move), chance_of(score)});
    }
    return survey;
}

Advice advice_for(const Game::State& state, const Budget& limits) {
    Board board(state.position, state.rules.rule);
    const SearchResult found =
        search_sized_for(board.rule(), coach_nodes).run(board, node_budget(coach_nodes, limits));
    Advice advice{cell_at(found.move), purpose_of(board, found.move)};
    if (is_win(found.score)) {
        advice.moves_to_win = (ply_of_five(found.score) - board.ply() + 1) / 2;
    }
    return advice;
}

/// Works back from the end, so that each proof is remembered for the longer one before it.
std::optional<TurningPoint> turning_point(const Game::State& state, const Budget& limits) {
    const std::vector<Cell>& played = state.position.played();
    Board board(state.position, state.rules.rule);
    Search search = search_sized_for(board.rule(), 4 * coach_nodes);
    const auto look = [&] { return search.run(board, node_budget(coach_nodes, limits)); };

    // A record can stop before the five, when a side gives up.
    const Score last = state.position.winner() ? -win_now : look().score;
    if (!is_proven(last)) {
        return std::nullopt;
    }
    const Side loser = is_loss(last) ? board.to_move() : opponent(board.to_move());
    std::optional<TurningPoint> found;
    if (board.to_move() == loser) {
        board.undo();
    }
    while (board.ply() > 0 && is_win(look().score)) {
        board.undo();
        found = {board.ply() + 1, loser, played[board.ply()]};
        if (const SearchResult instead = look();
            !is_loss(instead.score) && cell_at(instead.move) != found->played) {
            found->better = cell_at(instead.move);
            break;
        }
        if (board.ply() > 0) {
            board.undo();
        }
    }
    return found;
}

}  // namespace
}  // namespace noripan::omok::engine

namespace noripan::omok {

Game::Solution Game::solve(const State& state, const Budget& limits) {
    return state.position.over() ? BestLine{} : engine::best_line(state, limits);
}

Game::Analysis Game::analyse(const Visible& visible, const Budget& limits) {
    return visible.position.over() ? Survey{} : engine::survey_of(visible, limits);
}

Game::Hint Game::hint(const Visible& visible, const Budget& limits) {
    return engine::advice_for(visible, limits);
}

Game::Review Game::review(const Setup& setup, std::span<const Move> moves, const Budget& limits) {
    const auto state = play_through(setup.rules, moves);
    return state ? engine::turning_point(*state, limits) : std::nullopt;
}

}  // namespace noripan::omok
