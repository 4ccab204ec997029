#include "games/omok/solver/exercises/defence_puzzles.hpp"

#include <algorithm>

#include "contract/exercise.hpp"
#include "games/omok/solver/exercises/puzzles.hpp"
#include "games/omok/solver/forced_wins/defence.hpp"
#include "games/omok/solver/forced_wins/forced_win.hpp"
#include "games/omok/solver/search/study.hpp"

namespace noripan::omok::engine {
namespace {

struct DefenceLevel {
    /// The chain that the other side threatens.
    ChainLength threat;
    int most_defences = 0;
    /// Moves that stop every chain, and still lose to threes.
    int fewest_decoys = 0;
};

constexpr std::array<DefenceLevel, puzzle_levels> defence_levels{
    {{{2, 2}, 5, 0}, {{3, 4}, 4, 0}, {{5, 8}, 4, 0}, {{2, 4}, 2, 3}, {{3, 8}, 1, 3}}};

constexpr float as_good_as_won = 0.8F;

bool finds_win_at_a_glance(Board& board, Attack attack) {
    constexpr std::int64_t nodes = 2000;
    return report_forced_win(board, attack, node_budget(nodes), 0).line.has_value();
}

/// Of the side to move, by a short search. It sees the wins that need quiet moves too.
float chance_at_a_glance(Board& board) {
    constexpr std::int64_t nodes = 1500;
    return chance_of(search_sized_for(board.rule(), nodes).run(board, node_budget(nodes)).score,
                     board.rule());
}

template <class Test>
bool is_so_after(Point move, Board& board, const Test& test) {
    move == no_point ? board.pass() : board.play(move);
    const bool is_so = test();
    board.undo();
    return is_so;
}

/// A four would only put the question off.
std::vector<Point> moves_that_stop_chains(Board& board) {
    std::vector<Point> moves;
    for (const Point point : board.free_points()) {
        if (board.threat(point, board.to_move()) < Threat::four &&
            board.allows(point, board.to_move()) && !is_so_after(point, board, [&] {
                return finds_win_at_a_glance(board, Attack::fours);
            })) {
            moves.push_back(point);
        }
    }
    // The plainest block is the one to show.
    std::ranges::stable_sort(moves, std::greater{}, [&](Point point) {
        return board.threat(point, opponent(board.to_move()));
    });
    return moves;
}

}  // namespace

std::optional<Point> rare_defence(int level, Board& board) {
    const DefenceLevel& wanted = defence_levels[level - 1];
    const bool is_threatened = is_so_after(no_point, board, [&] {
        return board.count(board.to_move(), Threat::open_four) == 0 &&
               chain_of(board, wanted.threat).has_value();
    });
    if (!is_threatened || finds_win_at_a_glance(board, Attack::any_threats)) {
        return std::nullopt;
    }
    // The defender must have a game worth saving, and no win of its own.
    if (const float chance = chance_at_a_glance(board);
        chance < 1 - as_good_as_won || chance > as_good_as_won) {
        return std::nullopt;
    }
    const std::vector<Point> tries = moves_that_stop_chains(board);
    std::vector<Point> unrefuted;
    for (const Point move : tries) {
        if (!is_so_after(move, board, [&] {
                return finds_win_at_a_glance(board, Attack::any_threats) ||
                       chance_at_a_glance(board) == 1;
            })) {
            unrefuted.push_back(move);
        }
        if (std::ssize(unrefuted) > wanted.most_defences ||
            std::ssize(tries) - std::ssize(unrefuted) < wanted.fewest_decoys) {
            return std::nullopt;
        }
    }
    // By the judge's own search, so that it agrees.
    const auto holding = std::ranges::find_if(unrefuted, [&](Point move) {
        return is_so_after(move, board, [&] {
            return chance_at_a_glance(board) < as_good_as_won && winning_line(board, {}).empty() &&
                   chance_of(usual_verdict(board, {}).score, board.rule()) < as_good_as_won;
        });
    });
    return holding != unrefuted.end() ? std::optional(*holding) : std::nullopt;
}

}  // namespace noripan::omok::engine
