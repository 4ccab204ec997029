#include "games/mines/solver/exercises.hpp"

#include <map>

#include "games/mines/plain_solver.hpp"
#include "games/mines/solver/advice.hpp"
#include "games/mines/text/course.hpp"
#include "support/puzzles.hpp"

namespace noripan::mines {
namespace {

test::PlainMinefield solved_plainly(const Exercise<Game>& exercise) {
    const cli::Json view = cli::to_object(Game::view_for_bot(Game::observe(exercise.state, {})));
    return test::solve_minefield_plainly(view["rows"], view["mines"]);
}

/// No game could have led to such a position.
bool has_unspread_zero(const State& state) {
    bool found = false;
    for (const Cell cell : state.covers.cells()) {
        for (const Cell near : state.covers.around(cell)) {
            found |= face_at(state, cell) == Face::zero && state.covers[near] != Cover::open;
        }
    }
    return found;
}

Judgement<Game> try_on(Exercise<Game>& exercise, Touch::Kind kind, Cell cell) {
    return Game::judge(exercise, Touch{kind, cell}).value();
}

}  // namespace

TEST_CASE("Minesweeper puzzles list every safe cell, and need their level's reasoning" *
          doctest::test_suite("sweeps")) {
    for (int level = 1; level <= puzzle_levels; ++level) {
        for (const auto& puzzle : test::printed_puzzles("mines", level, test::sweep_size(5, 200))) {
            CAPTURE(puzzle.dump());
            const auto found = test::solve_minefield_plainly(puzzle["rows"], puzzle["mines"]);
            std::vector<Cell> listed;
            for (const auto& cell : puzzle["safe"]) {
                listed.push_back({cell[0], cell[1]});
            }
            CHECK(listed == found.safe);
            CHECK(found.reasoning == level);
        }
    }
}

TEST_CASE("each Minesweeper lesson's numbers and certain cells are as written, by its own idea") {
    const std::map<std::string_view, std::pair<int, int>> reasoning{
        {"safe", {1, 1}},      {"flags", {1, 1}},   {"chords", {1, 1}},
        {"1-1", {2, 2}},       {"1-2-1", {2, 3}},   {"1-2-2-1", {2, 3}},
        {"reduction", {2, 3}}, {"several", {4, 4}}, {"counting", {5, 5}}};
    for (const Lesson& lesson : course.lessons) {
        for (const LessonStep& step : lesson.steps) {
            CAPTURE(step.exercise);
            const Exercise<Game> exercise = Game::read_exercise(step.exercise).value();
            CHECK(write_exercise(exercise) == step.exercise);
            CHECK_FALSE(has_unspread_zero(exercise.state));
            const auto found = solved_plainly(exercise);
            if (exercise.task.goal == Task::Goal::guess) {
                CHECK(found.safe.empty());
                continue;
            }
            if (exercise.task.goal != Task::Goal::flag) {
                CHECK(exercise.task.targets == found.safe);
                CHECK(found.reasoning >= reasoning.at(lesson.id).first);
                CHECK(found.reasoning <= reasoning.at(lesson.id).second);
                continue;
            }
            CHECK(exercise.task.targets == found.mines);
            for (const Cell mine : found.mines) {
                const auto numbers = numbers_that_settle(Game::observe(exercise.state, {}), mine);
                CHECK(numbers.empty() == (lesson.id == "counting"));
                CHECK((numbers.size() == 1) == (lesson.id == "numbers"));
            }
        }
    }
}

TEST_CASE("a wrong try in Minesweeper says why, and changes nothing") {
    auto exercise = Game::read_exercise("find *##*#/oxoxo/11211/00000").value();
    const State before = exercise.state;
    const auto mine = try_on(exercise, Touch::Kind::open, {1, 1});
    CHECK(mine.ruling == Ruling::wrong);
    CHECK(mine.feedback.risk == 1);
    CHECK(mine.feedback.numbers.size() == 2);
    // It is safe, but nothing says so.
    const auto luck = try_on(exercise, Touch::Kind::open, {1, 0});
    CHECK(luck.ruling == Ruling::wrong);
    CHECK(luck.feedback.risk == doctest::Approx(0.4));
    CHECK(try_on(exercise, Touch::Kind::open, {2, 1}).ruling == Ruling::right);
    CHECK(try_on(exercise, Touch::Kind::open, {2, 1}).ruling == Ruling::aside);
    CHECK(exercise.state == before);
}

TEST_CASE("a chord that trusts a wrong flag is a wrong try") {
    auto exercise = Game::read_exercise("chord 001o#*/001xoo/001110/000000").value();
    CHECK(try_on(exercise, Touch::Kind::flag, {3, 0}).ruling == Ruling::aside);
    CHECK(try_on(exercise, Touch::Kind::chord, {2, 0}).ruling == Ruling::wrong);
    CHECK_FALSE(exercise.state.exploded);
}

TEST_CASE("a hint names the pattern that its lesson teaches") {
    for (const auto& [line, lesson] : std::initializer_list<std::array<std::string_view, 2>>{
             {"open 001ox/001Fo/00111", "safe"},
             {"open 001ox/001xo/00111", "flags"},
             {"open #*##*/*#o*#/11111", "1-1"},
             {"open #*#/xox/121", "1-2-1"},
             {"open *##*/oxxo/1221", "1-2-2-1"},
             {"open oo/*#/11", "counting"},
             {"guess *###*/##1##/#*###/*#*#*", "guessing"}}) {
        const Visible game = Game::observe(Game::read_exercise(line).value().state, {});
        CHECK(lesson_for(Game::hint(game, {}), game) == lesson);
    }
}

}  // namespace noripan::mines
