#include "games/omok/solver/search/alpha_beta.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noripan::omok::engine {
namespace {

using Bound = TranspositionTable::Bound;

constexpr int deepest_iteration = 80;
/// After a proof, a few more iterations often find a shorter one.
constexpr int iterations_after_proof = 3;
constexpr int nodes_in_a_short_search = 4000;

float logarithm(int number) {
    static const auto table = [] {
        std::array<float, point_count> values{};
        for (int i = 1; i < point_count; ++i) {
            values[i] = std::log(static_cast<float>(i));
        }
        return values;
    }();
    return table[number];
}

Score margin(float base, float per_ply, float depth) {
    return static_cast<Score>(base + per_ply * depth);
}

}  // namespace

AlphaBeta::AlphaBeta(const Network& network, std::size_t cache_bytes, TranspositionTable& table,
                     const Selectivity& selectivity)
    : evaluations_(network, cache_bytes),
      table_(&table),
      tuned_(selectivity),
      history_(selectivity) {}

std::vector<Candidate> AlphaBeta::candidates(const Board& board) {
    const Side mover = board.to_move();
    PointSet centre;
    centre.insert(point_at({board.marks().size().width / 2, board.marks().size().height / 2}));
    PointSet block;
    block.insert(allowed_point(board, opponent(mover), Threat::five));
    block &= board.free_points();

    std::vector<Candidate> moves;
    const auto any_among = [&](const PointSet& points) {
        for (const Point point : points) {
            if (board.allows(point, mover)) {
                moves.push_back({point, 0});
            }
        }
        return !moves.empty();
    };
    if (any_among(block) || any_among(answers_to_open_three(board).value_or(PointSet{})) ||
        any_among(board.near_points())) {
        evaluations_.evaluator().rank(board, moves);
        // The network has not learnt the wins that need no thought.
        for (Candidate& move : moves) {
            move.prior += board.threat(move.point, mover) >= Threat::open_four ? 100.0F : 0.0F;
        }
    } else if (board.ply() > 0 || !any_among(centre)) {
        any_among(board.free_points());
    }
    std::ranges::stable_sort(moves, std::greater{}, &Candidate::prior);
    return moves;
}

SearchResult AlphaBeta::run(Board& board, Budget budget, Forced forced,
                            std::function<void()> when_long) {
    board_ = &board;
    budget_ = std::move(budget);
    root_ply_ = board.ply();
    history_.forget();

    const std::vector<Candidate> moves = candidates(board);
    if (moves.empty()) {
        return {};
    }
    result_ = {moves.front().point, evaluations_.score(board)};
    if (const auto plain = plain_result(board)) {
        return {plain->move == no_point ? result_.move : plain->move, plain->score};
    }
    if (moves.size() == 1 && forced == Forced::play_at_once) {
        return result_;
    }
    int last_iteration = deepest_iteration;
    for (int depth = 1; depth <= last_iteration; ++depth) {
        if (when_long && result_.nodes > nodes_in_a_short_search) {
            std::exchange(when_long, {})();
        }
        const Score score = deepen(depth, result_.score);
        if (budget_.used_up()) {
            break;
        }
        result_.depth = depth;
        if (!is_win(result_.score)) {
            result_.score = score;
        }
        if (is_proven(score)) {
            last_iteration = std::min(last_iteration, depth + iterations_after_proof);
        }
    }
    return result_;
}

/// Starts with a narrow window round the last score, and widens it as needed.
Score AlphaBeta::deepen(int depth, Score guess) {
    Score width = depth < 4 || is_proven(guess) ? 2 * win_now : 30;
    Window window{std::max(guess - width, -win_now), std::min(guess + width, win_now)};
    while (true) {
        const Score score = visit({window, static_cast<float>(depth)});
        if (budget_.used_up() || (score > window.alpha && score < window.beta)) {
            return score;
        }
        width = is_proven(score) ? 2 * win_now : 2 * width;
        if (score <= window.alpha) {
            window.alpha = std::max(score - width, -win_now);
        } else {
            window.beta = std::min(score + width, win_now);
        }
    }
}

void AlphaBeta::count_nodes(int count) {
    result_.nodes += count;
    budget_.spend(std::int64_t{count} * steps_per_node);
}

Score AlphaBeta::after(Point move, Node child) {
    board_->play(move);
    table_->prefetch(board_->key());
    evaluations_.prefetch(board_->key());
    child.window = -child.window;
    const Score score = -visit(child);
    board_->undo();
    return score;
}

Score AlphaBeta::visit(Node node) {
    const Board& board = *board_;
    count_nodes(1);
    if (const auto plain = plain_result(board)) {
        return plain->score;
    }
    if (height() >= max_plies - 1 || budget_.used_up()) {
        return 0;
    }
    const Point block = allowed_point(board, opponent(board.to_move()), Threat::five);
    if (block != no_point) {
        return after(block, {node.window, node.depth - tuned_.block_cost, !node.expects_cut});
    }
    if (node.depth <= 0) {
        return stand_or_chase(node.window.beta);
    }
    // No win here can be quicker than one that is already known.
    if (const Score quickest = win_at(board.ply() + 5); node.window.alpha >= quickest) {
        return quickest;
    }

    const TranspositionTable::Entry known =
        node.excluded == no_point ? table_->find(board.key()) : TranspositionTable::Entry{};
    if (!node.window.is_wide() && node.excluded == no_point) {
        if (const auto score = shortcut(node, known)) {
            return *score;
        }
    }
    const float depth = node.depth;
    if (known.move == no_point && node.depth > 3) {
        node.depth -= tuned_.unknown_reduction;
    }

    const Verdict best = try_moves(node, known);
    if (node.excluded == no_point && !budget_.used_up()) {
        const Bound bound = best.score >= node.window.beta    ? Bound::at_least
                            : best.score <= node.window.alpha ? Bound::at_most
                                                              : Bound::exact;
        table_->keep(board.key(), best.score, bound, depth, best.move);
    }
    return best.score;
}

Score AlphaBeta::stand_or_chase(Score beta) {
    const Score looks = evaluations_.score(*board_);
    if (looks >= beta) {
        return looks;
    }
    FourChase chase(*board_);
    const auto win = chase.find_win();
    count_nodes(chase.moves_played());
    return win ? win->score : looks;
}

/// A score that spares trying the moves: one that is remembered, or so far outside the window that
/// a search is unlikely to bring it back.
std::optional<Score> AlphaBeta::shortcut(const Node& node, const TranspositionTable::Entry& known) {
    const auto [alpha, beta] = node.window;
    const bool holds_at_any_depth =
        known.score >= beta ? is_win(known.score) : is_loss(known.score);
    if (known.settles(alpha, beta) && (known.depth() >= node.depth || holds_at_any_depth)) {
        return known.score;
    }
    if (is_proven(alpha) || is_proven(beta)) {
        return std::nullopt;
    }
    Score looks = evaluations_.score(*board_);
    if (known.settles(looks, looks) && !is_proven(known.score)) {
        looks = known.score;
    }
    if (looks - margin(tuned_.standing_margin, tuned_.standing_margin_per_ply, node.depth) >=
        beta) {
        return looks;
    }
    if (looks + margin(tuned_.hopeless_margin, tuned_.hopeless_margin_per_ply, node.depth) <=
        alpha) {
        const Score chased = stand_or_chase(win_now);
        return is_win(chased) ? chased : looks;
    }
    const bool threatened = board_->count(opponent(board_->to_move()), Threat::open_four) > 0;
    if (looks >= beta && node.depth >= 2 && !threatened && board_->move_back(1) != no_point) {
        const float reduction = tuned_.pass_reduction + tuned_.pass_reduction_per_ply * node.depth;
        board_->pass();
        const Score score = -visit({-node.window, node.depth - reduction, !node.expects_cut});
        board_->undo();
        if (score >= beta) {
            return is_proven(score) ? beta : score;
        }
    }
    return std::nullopt;
}

float AlphaBeta::extension_of(const Node& node, const TranspositionTable::Entry& known) {
    if (height() == 0 || node.depth < 6 || known.bound == Bound::at_most ||
        is_proven(known.score) || known.depth() < node.depth - 3) {
        return 0;
    }
    const Score bar = known.score - static_cast<Score>(tuned_.singular_margin);
    const Score others = visit({{bar - 1, bar}, node.depth / 2, node.expects_cut, known.move});
    return others < bar ? tuned_.singular_extension : 0;
}

/// Expects the move to be no better than the best so far, and looks harder only if it is.
Score AlphaBeta::try_later_move(const Node& node, Point move, float depth, float reduction) {
    const Window narrow{node.window.alpha, node.window.alpha + 1};
    Score score = after(move, {narrow, depth - reduction, true});
    if (score > narrow.alpha && reduction > 0 && !is_win(score)) {
        score = after(move, {narrow, depth, !node.expects_cut});
    }
    if (score > narrow.alpha && score < node.window.beta) {
        score = std::max(after(move, {node.window, depth}), is_win(score) ? score : -win_now);
    }
    return score;
}

Verdict AlphaBeta::try_moves(Node node, const TranspositionTable::Entry& known) {
    const Board& board = *board_;
    const auto answers = answers_to_open_three(board);
    const float depth = node.depth - (answers ? tuned_.answer_cost : 1);
    const float max_moves = tuned_.moves_tried + tuned_.moves_tried_per_ply * node.depth;
    const float max_lag = tuned_.lag_tried + tuned_.lag_tried_per_ply * node.depth;
    const float per_order =
        tuned_.reduction_per_order * logarithm(1 + static_cast<int>(node.depth));
    const float base_reduction = (node.expects_cut ? tuned_.reduction_when_cut_expected : 0) -
                                 (node.window.is_wide() ? tuned_.main_line_relief : 0);

    // Leaving an open three unanswered loses in four plies.
    Verdict best{answers ? -win_at(board.ply() + 4) : -win_now};
    MoveOrder order(board, evaluations_, history_, answers ? *answers : board.near_points(),
                    known.move);
    int tried = 0;
    while (const auto next = order.next()) {
        const auto [move, prior] = *next;
        if (!is_loss(best.score) && height() > 0 &&
            (static_cast<float>(tried) >= max_moves || -prior > max_lag)) {
            break;
        }
        if (move == node.excluded || !board.allows(move, board.to_move())) {
            continue;
        }
        Score score = 0;
        if (++tried == 1) {
            const float extension = move == known.move ? extension_of(node, known) : 0;
            score = after(move, {node.window, depth + extension,
                                 !node.window.is_wide() && !node.expects_cut});
        } else {
            const float reduction =
                base_reduction + per_order * logarithm(tried) - tuned_.reduction_per_lag * prior;
            score = try_later_move(node, move, depth, std::max(0.0F, reduction));
        }
        if (budget_.used_up()) {
            return best;
        }
        best.score = std::max(best.score, score);
        if (score > node.window.alpha) {
            best.move = move;
            node.window.alpha = score;
            if (height() == 0 && (!is_win(result_.score) || score > result_.score)) {
                result_.move = move;
                result_.score = is_win(score) ? score : result_.score;
            }
        }
        if (score >= node.window.beta) {
            history_.reward(board, order.given(), node.depth);
            break;
        }
    }
    if (!answers && is_loss(best.score) && best.score < node.window.beta) {
        best.score = tried == 0 ? evaluations_.fear_at(board) : confirm_loss(node, best.score);
    }
    return best;
}

/// Every move near the stones loses. That proves nothing until the distant ones lose too.
Score AlphaBeta::confirm_loss(const Node& node, Score loss) {
    const PointSet near = board_->near_points();
    const PointSet free = board_->free_points();
    for (const Point move : free) {
        if (!near.contains(move) && board_->allows(move, board_->to_move())) {
            const Score score = after(move, {{-best_guess - 1, -best_guess}, node.depth - 1, true});
            if (!is_loss(score)) {
                return -best_guess;
            }
            loss = std::max(loss, score);
        }
    }
    return loss;
}

}  // namespace noripan::omok::engine
