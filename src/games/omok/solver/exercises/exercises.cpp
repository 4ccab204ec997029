#include "games/omok/solver/exercises/exercises.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/exercises/openings.hpp"
#include "games/omok/solver/forced_wins/chain.hpp"
#include "games/omok/solver/forced_wins/defence.hpp"
#include "games/omok/solver/purposes.hpp"

namespace noripan::omok {
namespace engine {
namespace {

using Aim = Task::Aim;
using Said = Feedback::Kind;

std::optional<Cell> cell_if_any(Point point) {
    return point != no_point ? std::optional(cell_at(point)) : std::nullopt;
}

std::vector<Cell> cells_up_to_a_pass(std::span<const Point> line) {
    std::vector<Cell> cells;
    std::transform(line.begin(), std::ranges::find(line, no_point), std::back_inserter(cells),
                   cell_at);
    return cells;
}

Point winning_move(Board& board, const Budget& limits) {
    const std::vector<Point> line = winning_line(board, limits);
    return line.empty() ? no_point : line.front();
}

// These get the board with the player's stone on it, and fill in the feedback.

Ruling judge_attack(Board& board, Aim aim, Feedback& feedback, const Budget& limits) {
    const Defence defence = best_defence(board, limits);
    feedback.answers = cells_up_to_a_pass({&defence.move, 1});
    if (defence.result == Defence::Result::undecided) {
        feedback.kind = Said::undecided;
        return Ruling::aside;
    }
    if (defence.result == Defence::Result::holds) {
        const bool makes_five = board.threat(defence.move, board.to_move()) == Threat::five;
        feedback.kind = makes_five ? Said::loses : Said::escapes;
        return Ruling::wrong;
    }
    board.undo();
    if (aim == Aim::win_fast && winning_line(board, limits).size() < defence.plies + 2) {
        feedback.kind = Said::slower;
        return Ruling::aside;
    }
    return Ruling::right;
}

Ruling judge_defence(Board& board, Aim aim, Feedback& feedback, const Budget& limits) {
    const Side attacker = board.to_move();
    const bool is_four = board.count(opponent(attacker), Threat::five) > 0 &&
                         board.count(attacker, Threat::five) == 0;
    if (is_four) {
        const Point block = saving_block(board);
        if (block == no_point) {
            return Ruling::solved;
        }
        board.play(block);
        board.pass();
    }
    std::vector<Point> line = winning_line(board, limits);
    if (line.empty()) {
        const Verdict deeper = usual_verdict(board, limits);
        if (!is_win(deeper.score)) {
            return Ruling::solved;
        }
        line = {deeper.move};
    }
    feedback.kind = is_four ? Said::only_delays : Said::loses;
    feedback.answers = cells_up_to_a_pass(std::span(line).first(is_four ? 1 : line.size()));
    // The real defence could still follow a four, so in a puzzle that costs no points.
    return is_four && aim == Aim::parry ? Ruling::aside : Ruling::wrong;
}

Ruling judge_three(const Board& board, Feedback& feedback) {
    const Side maker = opponent(board.to_move());
    const bool made = board.count(maker, Threat::five) == 0 &&
                      allowed_point(board, maker, Threat::open_four) != no_point;
    feedback.kind = made ? Said::fine : Said::not_that;
    return made ? Ruling::solved : Ruling::wrong;
}

std::string line_of_exercise(Aim aim, const State& state) {
    const Marks& marks = state.position.marks();
    std::string line = fmt::format("{} {} {}", aim_names[aim], rule_names[state.rules.rule],
                                   stone_names[state.position.to_move()]);
    for (const Cell cell : marks.cells()) {
        if (cell.x == 0) {
            line += cell.y == 0 ? ' ' : '/';
        }
        const auto side = marks[{cell.x, state.rules.size - 1 - cell.y}];
        line += side ? stone_names[*side] : ".";
    }
    return line;
}

bool solves(Exercise<Game> exercise, Cell point, const Budget& limits) {
    const auto judgement = Game::judge(exercise, point, limits);
    return judgement && judgement->ruling >= Ruling::right;
}

/// The points that are worth trying for an answer, those that take most from the other side first.
std::vector<Cell> likely_answers(const Board& board) {
    std::vector<Point> points;
    for (const Point point : board.near_points()) {
        points.push_back(point);
    }
    if (points.empty()) {
        const int middle = board.marks().size().width / 2;
        return {{middle, middle}};
    }
    std::ranges::stable_sort(points, std::greater{}, [&](Point point) {
        return board.threat(point, opponent(board.to_move()));
    });
    std::vector<Cell> cells(points.size());
    std::ranges::transform(points, cells.begin(), cell_at);
    return cells;
}

/// The aim of an exercise that the move which was played fails, and a better one does not.
std::optional<Aim> aim_missed(const State& before, const Mistake& mistake, const Budget& limits) {
    Board board(before.position, before.rules.rule);
    const Point winner = winning_move(board, limits);
    const Aim aim = winner != no_point ? Aim::win : Aim::defend;
    const auto better = winner != no_point ? cell_at(winner) : mistake.better;
    Exercise<Game> exercise =
        exercise_on(before.position.marks(), before.rules.rule, mistake.side, {aim});
    if (!better || !mistake.played || !solves(exercise, *better, limits)) {
        return std::nullopt;
    }
    const auto judgement = Game::judge(exercise, *mistake.played, limits);
    return judgement && judgement->ruling == Ruling::wrong ? std::optional(aim) : std::nullopt;
}

}  // namespace
}  // namespace engine

Exercise<Game> exercise_on(const Marks& marks, Rule rule, Side to_move, Task task) {
    const Rules rules{rule, marks.size().width, Rules::Kind::from_position};
    return {{rules}, state_along(rules, StartPosition::of(marks, to_move), {}), std::move(task)};
}

std::optional<Exercise<Game>> Game::read_exercise(std::string_view line) {
    const auto aim = aim_names.find(take_word(line));
    const auto rule = rule_names.find(take_word(line));
    const auto to_move = stone_names.find(take_word(line));
    const auto signs = parse_rows(line);
    const int size = signs ? signs->size().width : 0;
    if (!aim || !rule || !to_move || size < smallest_board || size > largest_board ||
        signs->size().height != size) {
        return std::nullopt;
    }
    Marks marks(signs->size());
    for (const Cell cell : marks.cells()) {
        marks[{cell.x, size - 1 - cell.y}] = stone_names.find({&(*signs)[cell], 1});
    }
    Exercise<Game> exercise = exercise_on(marks, *rule, *to_move, {*aim});
    return exercise.state.over() ? std::nullopt : std::optional(std::move(exercise));
}

Result<Judgement<Game>, Refusal> Game::judge(Exercise<Game>& exercise, const Move& move,
                                             const Budget& limits) {
    using namespace engine;
    const auto& [setup, state, task] = exercise;
    const Cell point = std::get<Cell>(move);
    const Rule rule = state.rules.rule;
    const auto refusal = refusal_of_stone(state.position, point, rule);
    Feedback feedback{.tried = point};
    if (task.aim == Aim::ban && (!refusal || is_banned(state.position, point, rule))) {
        feedback.foul = foul_at(state.position.marks(), point, state.position.to_move(), rule);
        feedback.kind = feedback.foul ? Said::fine : Said::not_that;
        return Judgement<Game>{feedback.foul ? Ruling::solved : Ruling::wrong, feedback};
    }
    if (refusal) {
        return unexpected(*refusal);
    }
    Board board(state.position, rule);
    feedback.purpose = purpose_of(board, point_at(point));
    Ruling ruling = Ruling::solved;
    if (feedback.purpose != Advice::Purpose::makes_five) {
        const bool had_five = board.count(board.to_move(), Threat::five) > 0;
        board.play(point_at(point));
        if (task.aim == Aim::three) {
            ruling = judge_three(board, feedback);
        } else if (task.aim == Aim::open) {
            ruling = follows_opening_idea(state.position, point) ? Ruling::solved : Ruling::wrong;
            feedback.kind = ruling == Ruling::solved ? Said::fine : Said::not_that;
        } else {
            ruling = task.aim <= Aim::win_fast ? judge_attack(board, task.aim, feedback, limits)
                                               : judge_defence(board, task.aim, feedback, limits);
        }
        feedback.kind = had_five && ruling < Ruling::right ? Said::misses_five : feedback.kind;
    }
    std::vector<Ply> plies = state.plies;
    if (ruling >= Ruling::right) {
        plies.emplace_back(point);
    }
    if (ruling == Ruling::right) {
        plies.push_back(feedback.answers.empty() ? Ply() : feedback.answers.front());
    }
    exercise.state = state_along(state.rules, state.start, plies);
    return Judgement<Game>{ruling, feedback};
}

Move Game::answer(const Exercise<Game>& exercise, const Budget& limits) {
    using namespace engine;
    const auto& [setup, state, task] = exercise;
    if (const std::size_t made = state.plies.size();
        made < task.solution.size() &&
        std::ranges::equal(state.plies, std::span(task.solution).first(made))) {
        return task.solution[made];
    }
    Board board(state.position, state.rules.rule);
    if (const Point winner = task.aim <= Aim::win_fast ? winning_move(board, limits) : no_point;
        winner != no_point) {
        return cell_at(winner);
    }
    std::vector<Cell> points = likely_answers(board);
    if (const auto best = task.aim == Aim::defend ? cell_if_any(usual_verdict(board, limits).move)
                                                  : std::nullopt) {
        points.insert(points.begin(), *best);
    }
    const auto found = std::ranges::find_if(
        points, [&](Cell point) { return limits.cancelled() || solves(exercise, point, limits); });
    return found != points.end() ? *found : points.at(0);
}

std::vector<std::string> Game::mistakes_in(const Setup& setup, std::span<const Move> moves,
                                           const Review& review, const Budget& limits) {
    constexpr std::size_t most_from_a_game = 2;
    const auto end = play_through(setup.rules, moves);
    const PlayedLine& line = review.line;
    std::vector<std::string> lines;
    for (auto mistake = review.mistakes.rbegin();
         end && mistake != review.mistakes.rend() && lines.size() < most_from_a_game; ++mistake) {
        if (setup.seats.is_computer(end->opening.player_of(mistake->side))) {
            continue;
        }
        const State before = state_along({line.rule, line.size}, line.start,
                                         std::span(line.plies).first(mistake->move - 1));
        if (const auto aim = engine::aim_missed(before, *mistake, limits)) {
            lines.push_back(engine::line_of_exercise(*aim, before));
        }
    }
    return lines;
}

}  // namespace noripan::omok
