#pragma once

#include <functional>
#include <vector>

#include "base/budget.hpp"
#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/search/move_order.hpp"
#include "games/omok/solver/search/transposition_table.hpp"

namespace noripan::omok::engine {

/// Of a `Budget`, for each position visited.
inline constexpr int steps_per_node = 16;

inline Budget node_budget(std::int64_t nodes, const Budget& limits = {}) {
    return limits.with_steps(nodes * steps_per_node);
}

struct SearchResult {
    /// `no_point` only if no move is allowed.
    Point move = no_point;
    Score score = 0;
    int depth = 0;
    std::int64_t nodes = 0;
};

/// What to do when only one move does not lose at once.
enum class Forced { play_at_once, find_score };

/// One thread's search, ever deeper. It skips moves freely while it guesses, but never in a proof:
/// a loss is reported only when every move on the board loses.
class AlphaBeta {
public:
    AlphaBeta(const Network& network, std::size_t cache_bytes, TranspositionTable& table,
              const Selectivity& selectivity);

    /// Calls `when_long` once, with the board as it was given, if the search proves not to be
    /// short.
    SearchResult run(Board& board, Budget budget, Forced forced,
                     std::function<void()> when_long = {});
    std::vector<Candidate> candidates(const Board& board);
    void fear_forced_fouls() { evaluations_.fear_forced_fouls(); }

private:
    struct Window {
        Score alpha;
        Score beta;

        Window operator-() const { return {-beta, -alpha}; }
        bool is_wide() const { return beta - alpha > 1; }
    };

    /// One position on the line being searched.
    struct Node {
        Window window;
        float depth = 0;
        bool expects_cut = false;
        /// Left out, to see how good the others are.
        Point excluded = no_point;
    };

    Score deepen(int depth, Score guess);
    Score visit(Node node);
    Score after(Point move, Node child);
    Score stand_or_chase(Score beta);
    std::optional<Score> shortcut(const Node& node, const TranspositionTable::Entry& known);
    Verdict try_moves(Node node, const TranspositionTable::Entry& known);
    float extension_of(const Node& node, const TranspositionTable::Entry& known);
    Score try_later_move(const Node& node, Point move, float depth, float reduction);
    Score confirm_loss(const Node& node, Score loss);
    void count_nodes(int count);
    int height() const { return board_->ply() - root_ply_; }

    EvaluationCache evaluations_;
    TranspositionTable* table_;
    Selectivity tuned_;
    MoveHistory history_;

    Board* board_ = nullptr;
    Budget budget_;
    int root_ply_ = 0;
    SearchResult result_;
};

}  // namespace noripan::omok::engine
