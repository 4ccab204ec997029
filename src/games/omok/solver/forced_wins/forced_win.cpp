#include "games/omok/solver/forced_wins/forced_win.hpp"

#include <algorithm>

#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/forced_wins/threat_search.hpp"

namespace noripan::omok::engine {
namespace {

/// Lets the two searches take ever longer turns, since either may be endless where the other is
/// quick. Its lines end with the four that cannot be stopped.
class WinFinder {
public:
    WinFinder(Board& board, Attack attack, Effort& effort)
        : board_(&board),
          effort_(&effort),
          fours_(board, effort),
          threats_(board, fours_, effort),
          threats_left_(attack == Attack::any_threats) {}

    /// Of so many plies at most, which are fewer with each call.
    std::optional<std::vector<Point>> find(int plies, std::int64_t last_node) {
        const auto start_stint = [&](std::int64_t nodes) {
            effort_->start_stint(std::min(nodes, last_node - effort_->nodes()));
        };
        for (std::int64_t stint = 1000; fours_left_ || threats_left_; stint += stint / 2) {
            if (effort_->used_up() || effort_->nodes() >= last_node) {
                break;
            }
            if (fours_left_) {
                start_stint(stint);
                if (auto chain = find_chain(plies)) {
                    return chain;
                }
                fours_left_ = effort_->must_stop();
            }
            if (threats_left_) {
                start_stint(3 * stint);
                if (auto line = threats_.find(plies)) {
                    return line;
                }
                threats_left_ = effort_->must_stop() && !threats_.is_full();
            }
        }
        return std::nullopt;
    }

private:
    /// The likely and the short ones first, which a full search may take long to come to.
    std::optional<Chain> find_chain(int plies) {
        using Scope = FourSearch::Scope;
        for (const auto& [limit, scope] : {std::pair{std::min(plies, 21), Scope::linked},
                                           {std::min(plies, 7), Scope::all},
                                           {plies, Scope::all}}) {
            if (auto chain = fours_.find(limit, scope)) {
                return without_idle_fours(*board_, std::move(*chain), *effort_);
            }
        }
        return std::nullopt;
    }

    Board* board_;
    Effort* effort_;
    FourSearch fours_;
    ThreatSearch threats_;
    bool fours_left_ = true;
    bool threats_left_;
};

/// Against a four that cannot be stopped: a block if one is allowed, or else a move nearby.
Point last_defence(const Board& board) {
    const Side defender = board.to_move();
    for (const Point point : board.strong_points(opponent(defender))) {
        if (board.threat(point, opponent(defender)) == Threat::five &&
            board.allows(point, defender)) {
            return point;
        }
    }
    for (const PointSet& points : {board.near_points(), board.free_points()}) {
        for (const Point point : points) {
            if (board.allows(point, defender)) {
                return point;
            }
        }
    }
    return no_point;
}

}  // namespace

std::vector<Point> played_to_five(Board& board, std::vector<Point> line) {
    const int start = board.ply();
    const auto make = [&](Point move) { move == no_point ? board.pass() : board.play(move); };
    std::ranges::for_each(line, make);
    line.push_back(last_defence(board));
    make(line.back());
    line.push_back(allowed_point(board, board.to_move(), Threat::five));
    while (board.ply() > start) {
        board.undo();
    }
    return line;
}

ForcedWinReport report_forced_win(Board& board, Attack attack, Budget budget,
                                  std::optional<std::int64_t> spare_nodes) {
    if (const Point five = allowed_point(board, board.to_move(), Threat::five); five != no_point) {
        return {std::vector{five}};
    }
    Effort effort(std::move(budget));
    WinFinder finder(board, attack, effort);
    auto line = finder.find(any_plies, Budget::unlimited);
    const std::int64_t nodes_to_prove = effort.nodes();
    if (!line) {
        return {std::nullopt, nodes_to_prove, nodes_to_prove};
    }
    // To show that nothing is shorter can cost far more than the proof did.
    const std::int64_t last_node =
        nodes_to_prove +
        spare_nodes.value_or(nodes_to_prove + (attack == Attack::fours ? 100'000 : 1'000'000));
    while (auto shorter = finder.find(static_cast<int>(line->size()) - 2, last_node)) {
        line = std::move(shorter);
    }
    return {played_to_five(board, std::move(*line)), effort.nodes(), nodes_to_prove};
}

std::optional<std::vector<Point>> find_forced_win(Board& board, Attack attack, Budget budget) {
    return report_forced_win(board, attack, std::move(budget)).line;
}

}  // namespace noripan::omok::engine
