#include <algorithm>

#include "games/mines/solver/advice.hpp"
#include "games/mines/solver/solver.hpp"
#include "games/mines/solver/zini.hpp"

namespace noripan::mines {
namespace {

constexpr std::chrono::seconds longest_review{3};

/// Follows a game move by move, knowing what its player could have known.
class MoveJudge {
public:
    MoveJudge(Board board, const Budget& limits) : known_(board), solver_(limits) {}

    /// For cells that a move is about to open.
    std::optional<Gamble> judge(const std::vector<Cell>& cells) {
        const auto are_safe = [&] {
            return std::ranges::all_of(cells,
                                       [&](Cell cell) { return mark_at(cell) == Mark::safe; });
        };
        known_.deduce(Knowledge::Reach::two_numbers);
        if (are_safe()) {
            return std::nullopt;
        }
        const Verdict verdict = solver_.settle_all(known_);
        if (are_safe()) {
            return std::nullopt;
        }
        const std::vector<double> risks = solver_.risks(known_);
        const auto risk_at = [&](Cell cell) { return risks[known_.spot_of(cell)]; };
        const Cell riskiest = std::ranges::max(cells, {}, risk_at);
        return Gamble{.cell = riskiest,
                      .risk = cells.size() == 1 ? risk_at(riskiest) : risk_of_any(cells),
                      .safe = nearest_safe(riskiest),
                      .exact = verdict == Verdict::counted};
    }

    /// Learns the numbers that have appeared at these cells, and wherever zeros spread from them.
    void look(const State& state, std::vector<Cell> cells) {
        while (!cells.empty()) {
            const Cell cell = cells.back();
            cells.pop_back();
            if (state.covers[cell] == Cover::open && mark_at(cell) != Mark::open) {
                const int number = state.ground[cell].mines_around;
                known_.open(known_.spot_of(cell), number);
                if (number == 0) {
                    std::ranges::copy(state.covers.around(cell), std::back_inserter(cells));
                }
            }
        }
    }

private:
    Mark mark_at(Cell cell) const { return known_.mark(known_.spot_of(cell)); }

    /// The cells' risks depend on each other, so each is taken given that those before it are safe.
    double risk_of_any(const std::vector<Cell>& cells) {
        Knowledge supposed = known_;
        double all_safe = 1;
        for (const Cell cell : cells) {
            const Spot spot = supposed.spot_of(cell);
            if (solver_.settle_all(supposed) == Verdict::impossible ||
                supposed.mark(spot) == Mark::mine) {
                return 1;
            }
            if (supposed.is_unknown(spot)) {
                all_safe *= 1 - solver_.risks(supposed)[spot];
                supposed.settle(spot, Mark::safe);
            }
        }
        return 1 - all_safe;
    }

    std::optional<Cell> nearest_safe(Cell to) const {
        std::optional<Cell> nearest;
        for (const Spot spot : known_.safe_spots()) {
            const Cell cell = known_.cell_of(spot);
            if (known_.mark(spot) == Mark::safe &&
                (!nearest || steps_between(cell, to) < steps_between(*nearest, to))) {
                nearest = cell;
            }
        }
        return nearest;
    }

    Knowledge known_;
    Solver solver_;
};

FatalMove fatal_move(const Visible& before, const State& after, const Budget& limits) {
    // A chord can hit several mines; the player is shown the most evident.
    const Odds odds = *find_odds(before, limits);
    FatalMove fatal{.instead = Game::hint(before, limits)};
    for (const Cell cell : odds.risks.cells()) {
        if (face_with_mines(after, cell) == Face::hit && odds.risks[cell] > fatal.risk) {
            fatal.risk = odds.risks[cell];
            fatal.certain_mine = fatal.risk == 1
                                     ? std::optional(numbers_that_settle(before, cell, limits))
                                     : std::nullopt;
        }
    }
    return fatal;
}

/// Whether a cell was certain to be safe before the move that lost, or the one that it hit was
/// certain not to be. None if that cannot be told between two frames.
std::optional<bool> loss_was_avoidable(const State& lost) {
    Visible before = Game::observe(lost, {});
    for (const Cell cell : lost.last_opened) {
        before.faces[cell] = Face::covered;
    }
    const Odds odds = *find_odds(before, Budget().with_time(Millis(30)));
    for (const Cell cell : odds.risks.cells()) {
        const bool hit = face_with_mines(lost, cell) == Face::hit;
        if (!is_number(before.faces[cell]) && odds.risks[cell] == (hit ? 1 : 0)) {
            return true;
        }
    }
    return odds.exact ? std::optional(false) : std::nullopt;
}

}  // namespace

NamedFigures Game::figures(const State& state, Millis time) {
    NamedFigures named = state.laid ? with_names(all_figures_of(state, time)) : NamedFigures{};
    if (const auto avoidable = state.exploded ? loss_was_avoidable(state) : std::nullopt) {
        named.emplace("avoidable", *avoidable ? 1 : 0);
    }
    return named;
}

Review Game::review(const Setup& setup, std::span<const Move> moves, const Budget& limits) {
    const Instant deadline = Instant::clock::now() + longest_review;
    State state = *start(setup);
    MoveJudge judge(setup.board, limits);
    Review review;
    Visible before_last;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const bool last = i + 1 == moves.size();
        const std::vector<Cell> cells = cells_opened_by(moves[i], state);
        review.cut_short |= Instant::clock::now() > deadline;
        // Nothing can be known before the first click.
        const bool judged = state.first_click && !cells.empty() && (last || !review.cut_short);
        auto gamble = judged && !limits.cancelled() ? judge.judge(cells) : std::nullopt;
        if (last) {
            before_last = observe(state, {});
        }
        apply(state, moves[i]);
        if (gamble) {
            gamble->move = i;
            gamble->hit = state.exploded || state.just_hit;
            review.gambles.push_back(*gamble);
        }
        if (state.first_click && !state.exploded) {
            judge.look(state, cells.empty() ? std::vector{*state.first_click} : cells);
        }
    }
    if (state.laid) {
        review.figures = all_figures_of(state, {});
    }
    if (state.exploded) {
        review.fatal = fatal_move(before_last, state, limits);
        if (!review.gambles.empty() && review.gambles.back().hit) {
            // A chord risks all its cells at once.
            review.fatal->risk = std::max(review.fatal->risk, review.gambles.back().risk);
        }
    }
    return review;
}

}  // namespace noripan::mines
