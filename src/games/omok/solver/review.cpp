#include "games/omok/solver/review.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "games/omok/rules/state.hpp"
#include "games/omok/solver/assessment.hpp"

namespace noripan::omok::engine {
namespace {

/// A move that gives up this much of its side's chances is a mistake.
constexpr float costly = 0.2F;

/// Goes back from the end of a line, so that each position is judged with what came of it. A side
/// could always have played as it did, so its chances can only fall on its own move, and every fall
/// has a move to answer for it.
class Reviewer {
public:
    Reviewer(const PlayedLine& line, const Budget& limits, int opening_plies)
        : limits_(limits),
          opening_plies_(opening_plies),
          search_(search_sized_for(line.rule, 4 * nodes_at(usual_effort))),
          review_{line, std::vector<float>(line.plies.size() + 1)} {}

    GameReview review() && {
        int count = static_cast<int>(review_.line.plies.size());
        const Score at_end = look(count, usual_effort).score;
        set_chance(count, chance_of(at_end, review_.line.rule));
        const Side ahead = chance_for(black, count) > 0.5F ? black : white;
        bool is_won = is_proven(at_end);
        while (--count >= 0 && !limits_.cancelled()) {
            if (is_won && is_won_by(ahead, count)) {
                review_.chances[count] = review_.chances[count + 1];
            } else {
                judge(count, std::exchange(is_won, false));
            }
        }
        // A record can stop before any proof, when a side gives up.
        constexpr float clear_lead = 0.85F;
        if (chance_for(ahead, static_cast<int>(review_.line.plies.size())) >= clear_lead) {
            find_turning_point(opponent(ahead));
        }
        std::copy_if(falls_.rbegin(), falls_.rend(), std::back_inserter(review_.mistakes),
                     [](const Mistake& fall) {
                         return fall.fatal || fall.turned || fall.before - fall.after >= costly;
                     });
        return std::move(review_);
    }

private:
    /// A move, and the chances that it keeps for its side.
    struct Option {
        std::optional<Cell> move;
        float chance = 0;
    };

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

    Verdict look(int count, int effort) {
        const State state = after(count);
        if (state.over()) {
            const auto winner = state.result().winner;
            return {winner ? (winner == mover(count) ? 1 : -1) * win_now : 0};
        }
        Board board(state.position, state.rules.rule);
        const SearchResult found = search_.run(board, node_budget(nodes_at(effort), limits_));
        return {found.score, found.move};
    }

    Option best_option(int count, int effort) {
        const auto [score, move] = look(count, effort);
        return {move != no_point ? std::optional(cell_at(move)) : std::nullopt,
                chance_of(score, review_.line.rule)};
    }

    /// For a position after whose move that side has a proven win.
    bool is_won_by(Side winner, int count) {
        if (mover(count) == winner && !after(count).over()) {
            return true;
        }
        const Score score = look(count, usual_effort).score;
        return mover(count) == winner ? is_win(score) : is_loss(score);
    }

    /// The first of a hint's moves that a look from the other side bears out, or else the best of
    /// them. The hint has a search of its own, just as the player would have got it.
    Option best_other_move(int count) {
        Board board(after(count).position, review_.line.rule);
        Search fresh = search_sized_for(board.rule(), nodes_at(usual_effort));
        const BestMove hint = best_move(fresh, board, nodes_at(usual_effort), limits_);
        Assessment found;
        if (hint.verdict.move != no_point) {
            rank_moves(fresh, board, hint, shown_lines, nodes_at(usual_effort), limits_, found);
        }
        Option best;
        for (const BestLine& line : found.lines) {
            const Cell move = line.moves.front();
            if (move == review_.line.plies[count]) {
                continue;
            }
            float chance = line.chance;
            if (!line.winner) {
                board.play(point_at(move));
                const Budget budget = node_budget(nodes_at(closer_effort), limits_);
                chance = 1 - chance_of(fresh.run(board, budget).score, board.rule());
                board.undo();
            }
            best = chance > best.chance ? Option{move, chance} : best;
            if (chance > 0 && chance > line.chance - costly / 2) {
                break;
            }
        }
        return best;
    }

    /// The move that follows. The more it seems to cost, the closer the look.
    void judge(int count, bool is_fatal) {
        const State state = after(count);
        if (state.over() || count < opening_plies_) {
            set_chance(count, best_option(count, 0).chance);
            return;
        }
        const Ply played = review_.line.plies[count];
        const float left = chance_for(mover(count), count + 1);
        // The search makes nothing of an empty board.
        Option best = state.position.played().empty() ? Option{} : best_option(count, 0);
        if (is_fatal || best.chance - left >= costly / 2) {
            best = best_option(count, closer_effort);
        }
        if (is_fatal || best.chance - left >= costly) {
            best = best_other_move(count);
        }
        const bool was_best = best.move == played || best.chance <= left;
        // Only a proof gives 0.
        const float before = std::max(was_best ? left : best.chance, 0.01F);
        set_chance(count, before);
        if (is_fatal || !was_best) {
            falls_.push_back({.move = count + 1,
                              .side = mover(count),
                              .played = played,
                              .better = was_best ? std::nullopt : best.move,
                              .fatal = is_fatal,
                              .before = before,
                              .after = left});
        }
    }

    void find_turning_point(Side loser) {
        Mistake* turn = nullptr;
        // A side that was behind from the start has no move to blame for it.
        float greatest_loss =
            std::ranges::count(falls_, true, &Mistake::fatal) > 0 ? 0 : costly / 2;
        for (Mistake& fall : falls_) {
            float regained = 0;
            for (int later = fall.move; later < std::ssize(review_.chances); ++later) {
                regained = std::max(regained, chance_for(loser, later));
            }
            if (fall.side == loser && fall.before - regained > greatest_loss) {
                greatest_loss = fall.before - regained;
                turn = &fall;
            }
        }
        if (turn != nullptr) {
            turn->turned = true;
        }
    }

    static constexpr int closer_effort = 3;

    const Budget& limits_;
    int opening_plies_;
    Search search_;
    GameReview review_;
    /// Every move that cost anything, the last first.
    std::vector<Mistake> falls_;
};

}  // namespace

GameReview review_of(const PlayedLine& line, const Budget& limits, int opening_plies) {
    return Reviewer(line, limits, opening_plies).review();
}

}  // namespace noripan::omok::engine
