#include "games/baseball/plain_solver.hpp"
#include "games/baseball/text/course.hpp"
#include "games/ladder/saved_groups.hpp"
#include "support/puzzles.hpp"

namespace noripan::baseball {
namespace {

std::vector<std::string> secrets_fitting(std::string_view line) {
    const Exercise<Game> exercise = Game::read_exercise(line).value();
    std::vector<test::PlainTry> tries;
    for (const Try& one : exercise.state.sheets.first.tries) {
        tries.push_back({one.guess, one.score.strikes, one.score.balls});
    }
    return test::plainly_fitting(tries);
}

std::string comment_after(std::string_view line, const Move& move, Ruling ruling) {
    Exercise<Game> exercise = Game::read_exercise(line).value();
    const Judgement<Game> judgement = Game::judge(exercise, move).value();
    CHECK(judgement.ruling == ruling);
    return comment_on(Language::english, exercise, judgement).text;
}

}  // namespace

TEST_CASE("Baseball puzzles have one secret each, and need their level's reasoning" *
          doctest::test_suite("sweeps")) {
    constexpr std::array<std::array<int, 2>, puzzle_levels> scores_and_digits{
        {{1, 3}, {2, 3}, {3, 3}, {3, 4}, {3, 5}}};
    for (int level = 1; const auto [scores, digits] : scores_and_digits) {
        for (const auto& puzzle :
             test::printed_puzzles("baseball", level++, test::sweep_size(5, 200))) {
            CAPTURE(puzzle.dump());
            std::vector<test::PlainTry> tries;
            for (const auto& one : puzzle["history"]) {
                tries.push_back({one["guess"], one["strikes"], one["balls"]});
            }
            CHECK(puzzle["digits"].get<int>() == digits);
            CHECK(test::plainly_fitting(tries) == std::vector{puzzle["secret"].get<std::string>()});
            CHECK(test::is_found_by_groups_of(scores, tries));
            CHECK_FALSE(test::is_found_by_groups_of(scores - 1, tries));
        }
    }
}

TEST_CASE("Baseball's lessons leave the secrets that they say") {
    for (const std::string_view id : {"places", "together"}) {
        for (const LessonStep& step : course.find(id)->steps) {
            CHECK(secrets_fitting(step.exercise).size() == 1);
        }
    }
    const std::span probes = course.find("probe")->steps;
    CHECK(secrets_fitting(probes[0].exercise) == std::vector<std::string>{"127", "128", "129"});
    CHECK(secrets_fitting(probes[1].exercise) == std::vector<std::string>{"561", "563", "564"});
    CHECK_CONTAINS(comment_after(probes[0].exercise, Guess{"807"}, Ruling::solved), "differently");
    for (const LessonStep& step : probes) {
        for (const std::string& secret : secrets_fitting(step.exercise)) {
            CHECK_CONTAINS(comment_after(step.exercise, Guess{secret}, Ruling::wrong),
                           "both score");
        }
    }
}

TEST_CASE("a wrong try in Baseball is answered with what contradicts it") {
    CHECK(comment_after("secret 231 123 245", Guess{"312"}, Ruling::wrong) ==
          "If it were 312, try 2 would have scored 1B0S.");
    CHECK(comment_after("out 789 123", Note{4}, Ruling::wrong) ==
          "4 may still be in: 045 fits every score.");
    CHECK_CONTAINS(comment_after("score 482 0S1B", Guess{"248"}, Ruling::wrong), "3B0S");
    // The first step of all knows no balls yet.
    CHECK_CONTAINS(comment_after("score 482 1S0B", Guess{"248"}, Ruling::wrong), "Take just one");
}

TEST_CASE("a Baseball hint gives the deduction before the guess") {
    const Visible game = Game::observe(Game::read_exercise("out 789 123 456").value().state, {});
    CHECK(explain(Language::english, Game::hint(game, {})).starts_with("1 to 6 are out. Try "));
    CHECK(describe(Language::english, Deduction{"09", "478", "4  "}) ==
          "0, 9 are out. 7, 8 must be in. 4 is 1st.");
}

TEST_CASE("a guess that misses the only secret left is a mistake to try again") {
    const std::vector<Move> moves{Secret{"231"}, Guess{"123"}, Guess{"245"}, Guess{"312"},
                                  Guess{"231"}};
    CHECK(Game::mistakes_in({}, moves, Game::review({}, moves, {})) ==
          std::vector<std::string>{"secret any-zero 231 123 245"});
}

}  // namespace noripan::baseball
