#include "games/omok/solver/forced_wins/defence.hpp"

#include <algorithm>

#include "games/omok/solver/assessment.hpp"
#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/forced_wins/chain.hpp"
#include "games/omok/solver/forced_wins/forced_win.hpp"

namespace noripan::omok::engine {
namespace {

constexpr std::int64_t nodes_for_one_win = 400'000;
constexpr std::int64_t nodes_for_all_defences = 3'000'000;
constexpr std::int64_t nodes_for_a_shorter_win = 20'000;

/// Those that do not lose at once, or all if none is such; the likeliest to hold first.
std::vector<Point> defences_to_try(const Board& board) {
    const Side defender = board.to_move();
    const Side attacker = opponent(defender);
    const Point five = allowed_point(board, attacker, Threat::five);
    if (five != no_point && board.allows(five, defender)) {
        return {five};
    }
    std::vector<Point> points;
    for (const PointSet& among :
         {answers_to_open_three(board).value_or(PointSet{}), board.free_points()}) {
        for (const Point point : among) {
            if (board.allows(point, defender)) {
                points.push_back(point);
            }
        }
        if (!points.empty() && five == no_point) {
            break;
        }
    }
    std::ranges::stable_sort(points, std::greater{}, [&](Point point) {
        return std::tuple(std::max(board.threat(point, attacker), board.threat(point, defender)),
                          board.threat(point, defender),
                          -steps_between(cell_at(point), cell_at(board.move_back(1))));
    });
    return points;
}

/// Of a win for the side to move, if one is found. One that seems longer than `longest` is looked
/// at again, since the first that is found may be longer than it need be.
std::optional<std::size_t> plies_to_win(Board& board, std::size_t longest, std::int64_t& nodes,
                                        const Budget& limits) {
    const ForcedWinReport first =
        report_forced_win(board, Attack::any_threats, node_budget(nodes_for_one_win, limits), 0);
    nodes += first.nodes;
    if (first.line) {
        return first.line->size() > longest ? winning_line(board, limits).size()
                                            : first.line->size();
    }
    if (first.nodes < nodes_for_one_win) {
        return std::nullopt;
    }
    // The search ran out, so the other gets a say.
    nodes += nodes_at(usual_effort);
    const Score score = usual_verdict(board, limits).score;
    return is_win(score) ? std::optional<std::size_t>(ply_of_five(score) - board.ply())
                         : std::nullopt;
}

}  // namespace

Defence best_defence(Board& board, const Budget& limits) {
    if (const Point five = allowed_point(board, board.to_move(), Threat::five); five != no_point) {
        return {five, Defence::Result::holds};
    }
    Defence best;
    std::int64_t nodes = 0;
    for (const Point move : defences_to_try(board)) {
        if (nodes > nodes_for_all_defences) {
            return {move, Defence::Result::undecided};
        }
        board.play(move);
        const auto plies = plies_to_win(board, best.plies, nodes, limits);
        board.undo();
        if (!plies) {
            return {move, Defence::Result::holds};
        }
        if (*plies > best.plies) {
            best = {move, Defence::Result::loses, *plies};
        }
    }
    return best;
}

std::vector<Point> winning_line(Board& board, const Budget& limits) {
    return report_forced_win(board, Attack::any_threats, node_budget(nodes_for_one_win, limits),
                             nodes_for_a_shorter_win)
        .line.value_or(std::vector<Point>{});
}

Verdict usual_verdict(Board& board, const Budget& limits) {
    Search search = search_sized_for(board.rule(), nodes_at(usual_effort));
    return best_move(search, board, nodes_at(usual_effort), limits).verdict;
}

}  // namespace noripan::omok::engine
