#include "games/omok/solver/review.hpp"

#include "games/omok/rules/state.hpp"
#include "games/omok/solver/assessment.hpp"

namespace noripan::omok::engine {
namespace {

/// Goes back from the end of a line, so that each proof is remembered for the longer one before it.
class Reviewer {
public:
    Reviewer(const PlayedLine& line, const Budget& limits)
        : limits_(limits),
          search_(search_sized_for(line.rule, 4 * nodes_at(usual_effort))),
          review_{line, std::vector<float>(line.plies.size() + 1)} {}

    GameReview review() && {
        int unproven = static_cast<int>(review_.line.plies.size());
        if (const auto winner = proven_winner(unproven)) {
            unproven = find_turning_point(*winner, unproven);
        }
        for (int count = unproven; count >= 0 && !limits_.cancelled(); --count) {
            set_chance(count, chance_of(look(count, nodes_at(0)).score));
            if (count < unproven && after(count).position.played().empty()) {
                // The search makes nothing of an empty board.
                review_.chances[count] = review_.chances[count + 1];
            } else if (count < unproven) {
                judge(count);
            }
        }
        std::ranges::reverse(review_.mistakes);
        return std::move(review_);
    }

private:
    // A count is of the moves that have been played.

    State after(int count) const {
        const PlayedLine& line = review_.line;
        return state_along({line.rule, line.size}, line.start, std::span(line.plies).first(count));
    }

    Side mover(int count) const {
        return count % 2 == 0 ? review_.line.start.to_move : opponent(review_.line.start.to_move);
    }

    float chance_for(Side side, int count) const {
        return side == black ? review_.chances[count] : 1 - review_.chances[count];
    }

    void set_chance(int count, float for_mover) {
        review_.chances[count] = mover(count) == black ? for_mover : 1 - for_mover;
    }

    Verdict look(int count, std::int64_t nodes = nodes_at(usual_effort)) {
        const State state = after(count);
        if (state.over()) {
            const auto winner = state.result().winner;
            return {winner ? (winner == mover(count) ? 1 : -1) * win_now : 0};
        }
        Board board(state.position, state.rules.rule);
        const SearchResult found = search_.run(board, node_budget(nodes, limits_));
        return {found.score, found.move};
    }

    /// By a search of its own, just as the player would have got it.
    std::optional<BestLine> hint(int count) const {
        Board board(after(count).position, review_.line.rule);
        Search fresh = search_sized_for(board.rule(), nodes_at(usual_effort));
        const BestMove best = best_move(fresh, board, nodes_at(usual_effort), limits_);
        Assessment found;
        if (best.verdict.move != no_point) {
            rank_moves(fresh, board, best, shown_lines, nodes_at(usual_effort), limits_, found);
        }
        return found.lines.empty() ? std::nullopt : std::optional(found.lines.front());
    }

    /// A record can stop before the five, when a side gives up.
    std::optional<Side> proven_winner(int count) {
        const Score score = look(count).score;
        if (!is_proven(score)) {
            return std::nullopt;
        }
        return is_win(score) ? mover(count) : opponent(mover(count));
    }

    bool loses_by_force(int count, Point move) {
        Board board(after(count).position, review_.line.rule);
        board.play(move);
        return is_win(search_.run(board, node_budget(nodes_at(usual_effort), limits_)).score);
    }

    /// Returns the count before that move, or -1 if the win was there from the start.
    int find_turning_point(Side winner, int count) {
        std::optional<Mistake> fatal;
        for (; count >= 0 && !limits_.cancelled(); --count) {
            const Verdict found = look(count);
            if (mover(count) == winner ? !is_win(found.score) : !is_loss(found.score)) {
                if (fatal && fatal->move == count + 1 && found.move != no_point) {
                    const Point hinted = point_at(hint(count).value().moves.front());
                    const Cell better =
                        cell_at(loses_by_force(count, hinted) ? found.move : hinted);
                    fatal->better = better != fatal->played ? std::optional(better) : std::nullopt;
                }
                break;
            }
            review_.chances[count] = winner == black ? 1 : 0;
            if (mover(count) == winner && count > 0 && !after(count - 1).over()) {
                fatal = {count, opponent(winner), review_.line.plies[count - 1], {}, true};
            }
        }
        if (fatal) {
            review_.mistakes.push_back(*fatal);
        }
        return count;
    }

    /// The move that follows. A quick look only raises the suspicion.
    void judge(int count) {
        constexpr float costly = 0.2F;
        const Side side = mover(count);
        const float left = chance_for(side, count + 1);
        if (chance_for(side, count) - left < costly || after(count).over()) {
            return;
        }
        const auto best = hint(count);
        const Ply played = review_.line.plies[count];
        const bool was_best = !best || best->moves.front() == played;
        set_chance(count, was_best ? left : best->chance);
        if (chance_for(side, count) - left >= costly) {
            review_.mistakes.push_back({count + 1, side, played, best->moves.front()});
        }
    }

    const Budget& limits_;
    Search search_;
    GameReview review_;
};

}  // namespace

GameReview review_of(const PlayedLine& line, const Budget& limits) {
    return Reviewer(line, limits).review();
}

}  // namespace noripan::omok::engine
