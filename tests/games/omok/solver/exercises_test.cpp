#include "games/omok/solver/exercises/exercises.hpp"

#include "games/omok/plain_solver.hpp"
#include "games/omok/solver/exercises/puzzles.hpp"
#include "games/omok/text/course.hpp"
#include "support/puzzles.hpp"

namespace noripan::omok {
namespace {

std::vector<Cell> named_points(const std::vector<std::string>& names) {
    std::vector<Cell> points(names.size());
    std::ranges::transform(names, points.begin(),
                           [](const std::string& name) { return parse_point(name).value(); });
    return points;
}

StartPosition start_of_puzzle(const cli::JsonRequest& puzzle) {
    return {{named_points(puzzle["black"]), named_points(puzzle["white"])},
            puzzle["to_move"] == "black" ? black : white};
}

/// The plain solver attacks with Black, so White's attack needs a rule that treats both alike.
std::optional<test::PlainOmok> plain_attack(StartPosition start, Side attacker, Rule rule) {
    if (attacker == white && rule == Rule::renju) {
        return std::nullopt;
    }
    std::swap(start.stones[0], start.stones[number_of(attacker)]);
    return test::PlainOmok(start.on_board(15, rule).value().marks(), rule);
}

void check_printed_puzzle(const cli::JsonRequest& puzzle, Rule rule, Side winner, int level) {
    const StartPosition start = start_of_puzzle(puzzle);
    const std::vector<Cell> solution = named_points(puzzle["solution"]);
    std::vector<Move> moves{start};
    moves.insert(moves.end(), solution.begin(), solution.end());
    CHECK(start.stones[0].size() == start.stones[1].size() + number_of(winner));
    CHECK(play_through({rule, 15, Rules::Kind::from_position}, moves).value().result().winner ==
          winner);

    auto solver = plain_attack(start, winner, rule);
    if (!solver) {
        return;
    }
    test::PlainOmok& plain = *solver;
    if (level <= 3) {
        const int fours = static_cast<int>(solution.size()) / 2;
        CHECK(fours >= std::array{2, 3, 5}[level - 1]);
        CHECK(fours <= std::array{2, 4, 8}[level - 1]);
        CHECK(plain.wins_by_fours(fours));
        CHECK_FALSE(plain.wins_by_fours(fours - 1));
    } else {
        CHECK(plain.wins_by_three_at(solution.front(), level - 3));
        CHECK_FALSE(plain.wins_by_threes(level - 4));
    }
}

Ruling ruling_on(Exercise<Game> exercise, Cell point) {
    const auto judgement = Game::judge(exercise, point);
    return judgement ? judgement->ruling : Ruling::wrong;
}

std::vector<Move> stones_of(std::string_view list) {
    std::vector<Move> moves;
    while (const auto point = parse_point(take_listed_move(list))) {
        moves.emplace_back(*point);
    }
    return moves;
}

}  // namespace

TEST_CASE("Omok puzzles win by force, and need their level's fours or threes" *
          doctest::test_suite("sweeps")) {
    for (const Rule rule : {Rule::freestyle, Rule::renju}) {
        for (int level = 1; level <= puzzle_levels; ++level) {
            for (const Side winner : {black, white}) {
                // The banks have 200 of Black's and 100 of White's for each rule and level.
                const int whole = level < engine::first_banked_level || winner == white ? 100 : 200;
                const std::string game = fmt::format("omok --rule {} --kind {}", rule_names[rule],
                                                     Game::puzzle_kinds[number_of(winner)]);
                for (const auto& puzzle :
                     test::printed_puzzles(game, level, test::sweep_size(2, whole))) {
                    CAPTURE(puzzle.dump());
                    check_printed_puzzle(puzzle, rule, winner, level);
                }
            }
        }
    }
}

TEST_CASE(
    "a puzzle of defence has a real threat, which its answer stops and an idle move does not" *
    doctest::test_suite("sweeps")) {
    for (int level = 1; level <= puzzle_levels; ++level) {
        for (int number = 0; number < test::sweep_size(2, 20); ++number) {
            const Exercise<Game> puzzle = Game::puzzle({"test",
                                                        number,
                                                        level,
                                                        (number / 2 + level) % 2,
                                                        {},
                                                        static_cast<int>(PuzzleKind::defence)});
            CAPTURE(level);
            CAPTURE(number);
            StartPosition start = puzzle.state.start;
            const Side attacker = opponent(start.to_move);
            const Cell answer = puzzle.task.solution.at(0);
            CHECK(ruling_on(puzzle, answer) == Ruling::solved);
            State answered = puzzle.state;
            REQUIRE_FALSE(Game::apply(answered, answer));
            CHECK(Game::solve(answered).lines.front().winner != attacker);
            CHECK(std::ranges::count(
                      std::array{ruling_on(puzzle, {0, 0}), ruling_on(puzzle, {14, 14})},
                      Ruling::wrong) > 0);
            if (auto before = plain_attack(start, attacker, puzzle.state.rules.rule)) {
                CHECK(before->wins_by_fours(8));
                start.stones[number_of(start.to_move)].push_back(answer);
                CHECK_FALSE(
                    plain_attack(start, attacker, puzzle.state.rules.rule)->wins_by_threes(1));
            }
        }
    }
}

TEST_CASE("none of the hardest Omok puzzles is another one turned round") {
    for (const int rule : {0, 1}) {
        for (const int level : {4, 5}) {
            std::set<std::vector<engine::Point>> solutions;
            for (int number = 0; number < 200; ++number) {
                solutions.insert(engine::in_any_orientation(
                    Game::puzzle({"a", number, level, rule}).task.solution));
            }
            CHECK(solutions.size() == 200);
        }
    }
}

TEST_CASE("the points that an Omok lesson marks are right, and its nearest other points are not") {
    for (const Lesson& lesson : course.lessons) {
        for (const LessonStep& step : lesson.steps) {
            CAPTURE(step.exercise);
            const Exercise<Game> exercise = Game::read_exercise(step.exercise).value();
            const Grid<char> signs =
                parse_rows(step.exercise.substr(step.exercise.rfind(' ') + 1)).value();
            const Cell answer = std::get<Cell>(Game::answer(exercise));
            for (const Cell cell : signs.cells()) {
                const Cell point{cell.x, signs.size().height - 1 - cell.y};
                if (signs[cell] == '!' || steps_between(point, answer) <= 1) {
                    CAPTURE(point_name(point));
                    CHECK((ruling_on(exercise, point) >= Ruling::right) == (signs[cell] == '!'));
                }
            }
        }
    }
}

TEST_CASE("an Omok hint names the lesson that teaches its move") {
    for (const std::string_view id : {"five", "block-four", "open-four", "block-three",
                                      "double-three", "four-three", "chain"}) {
        const State state = Game::read_exercise(course.find(id)->steps[0].exercise).value().state;
        CHECK(lesson_for(Game::hint(state), state) == id);
    }
}

TEST_CASE("Omok's judge takes a slower win outside a lesson, and defends to the last") {
    Exercise<Game> exercise = Game::read_exercise(course.find("chain")->steps[0].exercise).value();
    CHECK(ruling_on(exercise, parse_point("h4").value()) == Ruling::aside);
    exercise.task.aim = Task::Aim::win;
    CHECK(ruling_on(exercise, parse_point("h4").value()) == Ruling::right);
    CHECK(Game::judge(exercise, parse_point("e3").value()).value().ruling == Ruling::right);
    CHECK(exercise.state.plies.back() == parse_point("f3"));

    const State before = exercise.state;
    const auto idle = Game::judge(exercise, parse_point("a9").value()).value();
    CHECK(idle.ruling == Ruling::wrong);
    // The block has given White another open three.
    CHECK(idle.feedback.answers.at(0) == parse_point("g4"));
    CHECK(exercise.state == before);
}

TEST_CASE(
    "a win that a person missed at Omok becomes an exercise, and the computer's moves do not") {
    // Both have an open three, and Black plays elsewhere.
    const std::vector<Move> moves = stones_of("h8c3i8c4j8c5o15c6");
    const Game::Setup as_black{.seats = {Game::Computer{}}};
    const auto lines = Game::mistakes_in(as_black, moves, Game::review(as_black, moves));
    REQUIRE_FALSE(lines.empty());
    CHECK(std::ranges::none_of(
        lines, [](const std::string& line) { return test::contains(line, " W "); }));
    const Exercise<Game> exercise = Game::read_exercise(lines[0]).value();
    CHECK(exercise.task.aim == Task::Aim::win);
    CHECK(exercise.state.position.played().size() == 6);
    CHECK(ruling_on(exercise, parse_point("g8").value()) == Ruling::right);
}

}  // namespace noripan::omok
