#include "games/omok/rules/game.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "games/omok/rules/match_play.hpp"

namespace noripan::omok {
namespace {

std::optional<Refusal> refusal_of_rules(const Rules& rules) {
    if (rules.kind != Rules::Kind::game) {
        if (rules.size < smallest_board || rules.size > largest_board) {
            return Refusal::bad_size;
        }
    } else if (std::ranges::count(board_sizes, rules.size) == 0) {
        return Refusal::bad_size;
    } else if (rules.rule == Rule::renju && rules.size != board_sizes.front()) {
        return Refusal::renju_size;
    }
    if (rules.opening != OpeningRule::none &&
        (rules.opening != opening_for(rules.rule) || rules.kind != Rules::Kind::game)) {
        return Refusal::bad_opening;
    }
    if (rules.time && (!rules.time->is_sound() || rules.kind != Rules::Kind::game)) {
        return Refusal::bad_clock;
    }
    return std::nullopt;
}

/// The same rule for a game from the start, on the same board if games are played on it.
Rules for_a_game(Rules rules) {
    rules.kind = Rules::Kind::game;
    rules.size = refusal_of_rules({rules.rule, rules.size}) ? board_sizes.front() : rules.size;
    return rules;
}

std::optional<Refusal> edit_analysis(State& state, const Move& move) {
    AnalysisBoard& board = state.analysis.value();
    const Cell* point = std::get_if<Cell>(&move);
    if (point != nullptr && !board.tree().child(board.node(), *point)) {
        if (const auto refusal = refusal_of_stone(state.position, *point, state.rules.rule)) {
            return refusal;
        }
    }
    const auto* foul = std::get_if<Forfeit>(&move);
    if (foul != nullptr && !is_banned(state.position, foul->point, state.rules.rule)) {
        return Refusal::not_now;
    }
    if (state.over() && (point != nullptr || foul != nullptr || move == Move(Act::pass))) {
        return Refusal::line_over;
    }
    if (const auto refusal = board.apply(move)) {
        return refusal;
    }
    const GameRecord& record = board.record();
    State shown = state_along({record.rule, record.size, Rules::Kind::analysis}, record.start,
                              record.tree.plies(record.tree.path_to(board.node())));
    shown.analysis = std::move(board);
    state = std::move(shown);
    return std::nullopt;
}

}  // namespace

Traits Game::traits(const Setup& setup) {
    if (setup.rules.kind == Rules::Kind::analysis) {
        return {.players = Players::no_contest, .timed = false, .document = true, .advises = true};
    }
    const bool timed = setup.rules.time.has_value();
    return {.players = setup.seats.players(), .undo = !timed, .timed = timed};
}

std::string_view Game::preset_of(const Setup& setup) {
    if (setup.rules.kind == Rules::Kind::analysis) {
        return "analysis";
    }
    return setup.seats.computer ? "computer" : "two-players";
}

Game::Setup Game::with_preset(const Setup& setup, std::string_view preset) {
    if (preset == "analysis") {
        return {{setup.rules.rule, setup.rules.size, Rules::Kind::analysis}};
    }
    const auto computer = setup.seats.computer.value_or(Computer{});
    return {for_a_game(setup.rules),
            {preset == "computer" ? std::optional(computer) : std::nullopt}};
}

Game::Setup Game::renewed(const Setup& setup) {
    const bool was_set_up = setup.rules.kind == Rules::Kind::from_position;
    return was_set_up ? Setup{for_a_game(setup.rules), setup.seats} : setup;
}

Result<State, Refusal> Game::start(const Rules& rules) {
    if (const auto refusal = refusal_of_rules(rules)) {
        return unexpected(*refusal);
    }
    State state{rules};
    if (rules.kind == Rules::Kind::analysis) {
        state.analysis.emplace(
            std::make_shared<RecordSet>(RecordSet{{GameRecord{rules.rule, rules.size}}}));
    }
    return state;
}

std::optional<Refusal> Game::apply(State& state, const Move& move, Watcher<RuleStep> watch) {
    return state.analysis ? edit_analysis(state, move) : play_in_match(state, move, watch);
}

Side Game::to_move(const State& state) {
    const Side player = state.opening.player_to_act(state.position);
    return state.draw_offered ? opponent(player) : player;
}

Outcome Game::outcome(const State& state) {
    // A line on the analysis board can end, but the analysis does not.
    Outcome outcome = state.analysis ? Outcome{} : state.result();
    if (outcome.winner) {
        outcome.winner = state.opening.player_of(*outcome.winner);
    }
    return outcome;
}

bool Game::clock_runs(const State& state) {
    // Or else an offer of a draw could be left unanswered until the clock ran out.
    return state.clocks.started() && !state.over() && !state.draw_offered;
}

void Game::stamp(State& state, Millis time) {
    if (!state.rules.time) {
        return;
    }
    const Side mover = state.clocks.running();
    if (!state.over() && state.clocks.reading(mover, time).run_out) {
        state.early_end = {EarlyEnd::Cause::time, opponent(state.opening.colour_of(mover))};
        state.draw_offered = false;
    }
    state.clocks.stamp(time, state.over() ? mover : state.opening.player_to_act(state.position));
}

bool Game::is_note(const Move& move) {
    return std::holds_alternative<GoTo>(move) || std::holds_alternative<ChooseRecord>(move);
}

bool Game::looks_into(const State& study, const State& game) {
    // Many games share their first stones, but under an opening rule those decide the colours.
    const std::size_t common_stones = game.rules.opening == OpeningRule::none ? 3 : 1;
    const std::vector<Cell>& stones = game.position.played();
    const Marks& studied = study.position.marks();
    return stones.size() > common_stones &&
           std::all_of(stones.begin(), stones.end() - 1, [&](Cell point) {
               return studied.size().contains(point) &&
                      studied[point] == game.position.marks()[point];
           });
}

NamedFigures Game::figures(const State& state, Millis /*time*/) {
    return figures_of(state.position, state.result().winner);
}

Result<State, FileFault> play_through(const Rules& rules, std::span<const Move> moves) {
    using Cause = FileFault::Cause;
    auto state = Game::start(rules);
    if (!state) {
        return unexpected(FileFault{.cause = Cause::bad_setup, .refusal = state.error()});
    }
    int number = 0;
    for (const Move& move : moves) {
        ++number;
        if (const auto refusal = Game::apply(*state, move)) {
            std::string name = Game::write_move(move);
            if (const Cell* point = std::get_if<Cell>(&move)) {
                const bool has_name = point->x >= 0 && point->x < 26 && point->y >= -1;
                name = has_name ? point_name(*point) : to_text(*point + Cell{1, 1});
            }
            return unexpected(FileFault{Cause::illegal_move, name, number, *refusal});
        }
    }
    return *state;
}

PlayedLine line_of(const State& state) {
    return {state.rules.rule, state.rules.size, state.start, state.plies};
}

Game::Record for_analysis(RecordSet records, std::size_t moves_shown) {
    const GameRecord& first = records.games.front();
    Game::Record game{{{first.rule, first.size, Rules::Kind::analysis}}};
    std::vector<Ply> path = first.main_line();
    path.resize(std::min(path.size(), moves_shown));
    game.moves = {{OpenRecords{std::make_shared<RecordSet>(std::move(records))}},
                  {GoTo{std::move(path)}}};
    return game;
}

Game::Record for_analysis(const Exercise<Game>& solved) {
    GameRecord record = record_of(solved.state);
    MoveTree::Node node = MoveTree::root;
    for (const Cell point : solved.task.solution) {
        node = record.tree.add(node, point);
    }
    return for_analysis({{std::move(record)}}, 0);
}

Game::Record for_playing_on(const State& state, std::optional<Game::Computer> computer) {
    Game::Record game{
        {{state.rules.rule, state.rules.size, Rules::Kind::from_position}, {computer}}};
    if (state.start != StartPosition{}) {
        game.moves.push_back({state.start});
    }
    for (const Ply ply : state.plies) {
        game.moves.push_back({move_of(ply)});
    }
    // A pass that the rule does not allow can still lead to a position worth playing.
    if (const auto played = play_through(game.setup.rules, game.bare_moves());
        !played || played->over()) {
        game.moves = {{StartPosition::of(state.position.marks(), state.position.to_move())}};
    }
    return game;
}

}  // namespace noripan::omok
