#include "games/omok/solver/opponent/levels.hpp"

#include <algorithm>

#include "games/omok/solver/opponent/novice.hpp"
#include "games/omok/solver/search/study.hpp"

namespace noripan::omok::engine {
namespace {

constexpr int varied_plies = 5;

/// One of the moves that score within `slack` of the best, but never a slower win or a proven loss.
Point one_of_the_best(std::vector<Verdict> rated, Score slack, Random& random) {
    const Score best = rated.front().score;
    std::erase_if(rated, [&](const Verdict& move) {
        return move.score < best - (is_proven(best) ? 0 : slack);
    });
    return random.pick(rated).move;
}

std::optional<Verdict> plain_win(const Board& board) {
    const auto plain = plain_result(board);
    return plain && is_win(plain->score) ? plain : std::nullopt;
}

std::optional<Verdict> win_by_fours(Board& board) {
    const bool must_block = board.count(opponent(board.to_move()), Threat::five) > 0;
    return must_block || plain_result(board) ? plain_win(board) : FourChase(board).find_win();
}

/// The moves that first come to mind, rated by their looks alone.
std::vector<Verdict> first_ideas(const Board& board) {
    constexpr std::size_t most = 6;
    std::vector<Verdict> ideas;
    for (const Candidate& move : search_sized_for(board.rule(), 0).candidates(board)) {
        if (ideas.size() < most) {
            ideas.push_back({static_cast<Score>(100 * move.prior), move.point});
        }
    }
    return ideas;
}

Point move_by_feel(const Board& board, Random& random) {
    constexpr Score slack = 250;
    const auto win = plain_win(board);
    return win ? win->move : one_of_the_best(first_ideas(board), slack, random);
}

/// Pictures the board after each idea. Like people, it sees its own chains of fours before it
/// learns to look for the other side's.
Point keen_move(Board& board, Random& random) {
    constexpr Score slack = 310;
    if (const auto win = win_by_fours(board)) {
        return win->move;
    }
    Evaluator evaluator(Network::of(board.rule()));
    std::vector<Verdict> ideas = first_ideas(board);
    for (Verdict& idea : ideas) {
        board.play(idea.move);
        idea.score -= evaluator.score(board);
        board.undo();
    }
    std::ranges::stable_sort(ideas, std::greater{}, &Verdict::score);
    return one_of_the_best(ideas, slack, random);
}

Point searched_move(Board& board, std::int64_t nodes, Random& random, const Budget& limits) {
    Search search = search_sized_for(board.rule(), nodes);
    search.fear_forced_fouls();
    if (board.ply() < varied_plies) {
        constexpr int choices = 12;
        return one_of_the_best(rate_moves(search, board, choices, nodes / choices / 4, limits), 40,
                               random);
    }
    return search.run(board, node_budget(nodes, limits), Forced::play_at_once).move;
}

}  // namespace

std::int64_t nodes_of(Level level) {
    switch (level) {
    case Level::beginner:
    case Level::learner:
    case Level::easy:
    case Level::normal:
    case Level::keen: break;
    case Level::careful: return 20;
    case Level::hard: return 160;
    case Level::strong: return 850;
    case Level::expert: return 10'000;
    case Level::master: return 400'000;
    }
    return 0;
}

Point move_at(Level level, Board& board, Random& random, const Budget& limits) {
    switch (level) {
    case Level::beginner: return novice_move(board, {.to_fours = 80, .to_threes = 45}, random);
    case Level::learner: return novice_move(board, {.to_fours = 93, .to_threes = 72}, random);
    case Level::easy: return novice_move(board, {.to_fours = 100, .to_threes = 93}, random);
    case Level::normal: return move_by_feel(board, random);
    case Level::keen: return keen_move(board, random);
    default: return searched_move(board, nodes_of(level), random, limits);
    }
}

}  // namespace noripan::omok::engine
