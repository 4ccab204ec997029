// The overlays, the hint, the review, and the thinking on the analysis board.
#include "games/omok/rules/game.hpp"
#include "games/omok/solver/assessment.hpp"
#include "games/omok/solver/opponent/bargaining.hpp"
#include "games/omok/solver/purposes.hpp"
#include "games/omok/solver/review.hpp"

namespace noripan::omok::engine {
namespace {

/// Some ten minutes of searching.
constexpr int greatest_effort = 15;
/// A review takes seconds, so it waits until the player has stayed on a position for a moment.
constexpr int effort_before_review = 3;

/// There the best stone is a bad idea, since the other player may take it over. None for a choice
/// that is not a point.
std::optional<Advice> opening_advice(const State& state, const Budget& limits) {
    if (state.draw_offered || state.opening.duty() == Duty::choose_colour) {
        return std::nullopt;
    }
    Random random("hint");
    const Move move = opening_move(state, nodes_at(usual_effort), random, limits);
    const auto* offer = std::get_if<OfferFifth>(&move);
    return Advice{offer != nullptr ? offer->point : std::get<Cell>(move), Advice::Purpose::opens};
}

Assessment assess(const State& state, int effort, int wanted_threads, const Budget& limits) {
    Assessment found{.about = line_of(state), .effort = effort, .settled = true};
    if (state.over()) {
        return found;
    }
    Board board(state.position, state.rules.rule);
    found.survey.threats = threats_on(board);
    // Up to the usual effort the answer must be repeatable, so that all aids agree.
    const int threads = effort > usual_effort ? usable_threads(wanted_threads) : 1;
    Search search = search_sized_for(board.rule(), nodes_at(effort), threads);
    const BestMove best = best_move(search, board, nodes_at(effort), limits);
    if (best.verdict.move == no_point) {
        return found;
    }
    rank_moves(search, board, best, shown_lines, nodes_at(effort), limits, found);
    const BestLine& line = found.lines.front();
    const Cell point = line.moves.front();
    found.advice = {point, purpose_of(board, point_at(point))};
    if (line.winner == board.to_move()) {
        found.advice->moves_to_win = (line.plies_to_five + 1) / 2;
    }
    if (state.draw_offered || state.opening.duty() != Duty::play) {
        found.advice = opening_advice(state, limits);
    }
    found.depth = best.depth;
    found.settled = effort >= (line.winner ? usual_effort : greatest_effort);
    return found;
}

PlayedLine whole_line(const State& state) {
    PlayedLine line = line_of(state);
    line.plies = state.analysis.value().line();
    return line;
}

bool lacks_review(const State& state, const Assessment& so_far) {
    const PlayedLine line = whole_line(state);
    return !line.plies.empty() && (!so_far.review || so_far.review->line != line);
}

}  // namespace
}  // namespace noripan::omok::engine

namespace noripan::omok {

Game::Solution Game::solve(const State& state, const Budget& limits) {
    return engine::assess(state, engine::usual_effort, 1, limits);
}

Game::Analysis Game::analyse(const Visible& visible, const Budget& limits) {
    return solve(visible, limits);
}

Game::Hint Game::hint(const Visible& visible, const Budget& limits) {
    return solve(visible, limits);
}

Game::Review Game::review(const Setup& setup, std::span<const Move> moves, const Budget& limits) {
    State state = start(setup.rules).value();
    std::vector<std::size_t> steps_by_ply;
    int opening_plies = 0;
    for (std::size_t steps = 0; const Move& move : moves) {
        const bool is_opening = state.opening.duty() != Duty::play;
        apply(state, move);
        opening_plies = is_opening ? static_cast<int>(state.plies.size()) : opening_plies;
        steps_by_ply.resize(state.plies.size(), ++steps);
    }
    GameReview found = engine::review_of(line_of(state), limits, opening_plies);
    for (Mistake& mistake : found.mistakes) {
        mistake.steps = steps_by_ply[mistake.move - 1];
    }
    return found;
}

bool Game::ponders_on(const Visible& visible, const Analysis& so_far) {
    return so_far.about != line_of(visible) || !so_far.settled ||
           engine::lacks_review(visible, so_far);
}

Game::Analysis Game::ponder(const Visible& visible, const Analysis& so_far, int threads,
                            const Budget& limits) {
    const bool goes_on = so_far.about == line_of(visible);
    if (goes_on && (so_far.settled || so_far.effort >= engine::effort_before_review) &&
        engine::lacks_review(visible, so_far)) {
        Assessment reviewed = so_far;
        reviewed.review = std::make_shared<const GameReview>(
            engine::review_of(engine::whole_line(visible), limits));
        return reviewed;
    }
    Assessment deeper = engine::assess(visible, goes_on ? so_far.effort + 1 : 0, threads, limits);
    deeper.review = so_far.review;
    return deeper;
}

}  // namespace noripan::omok
