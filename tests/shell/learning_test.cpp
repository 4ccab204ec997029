#include <fmt/format.h>

#include "every_game.hpp"
#include "games/baseball/rules/game.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/mines/playing.hpp"
#include "games/omok/rules/game.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "state/learning/learner.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

// Each makes a move as a player would.

void make_move(Headless& window, const mines::Move& move) {
    const auto& touch = std::get<mines::Touch>(move);
    window.click(mines_cell(touch.cell),
                 touch.kind == mines::Touch::Kind::flag ? Button::right : Button::left);
}

void make_move(Headless& window, const baseball::Move& move) {
    if (const auto* note = std::get_if<baseball::Note>(&move)) {
        window.click(fmt::format("baseball/key/{}", note->digit));
    } else {
        window.type(std::get<baseball::Guess>(move).digits);
        window.press(Key::enter);
    }
}

void make_move(Headless& window, const ladder::Move& move) {
    const auto& trace = std::get<ladder::Trace>(move);
    window.click(
        fmt::format("ladder/{}/{}", trace.upwards ? "result" : "name", trace.rail.value()));
}

void make_move(Headless& window, Cell cell) {
    window.click("tictactoe/cell/" + to_text(cell));
}

void make_move(Headless& window, const omok::Move& move) {
    window.click("omok/point/" + to_text(std::get<Cell>(move)));
}

void solve_exercise(Headless& window) {
    for (int moves = 0; !window.state().practice.value().solved; ++moves) {
        REQUIRE(moves < 30);
        CHECK(window.app().screen().cut_short == std::vector<std::string>{});
        const auto answer_if_it_is = [&]<class G>(G) {
            if constexpr (G::has.lessons) {
                if (window.state().practice->game == game_of<G>()) {
                    make_move(window, G::answer(exercise_of<G>(window.state())));
                }
            }
        };
        std::apply([&](auto... game) { (answer_if_it_is(game), ...); }, EveryGame());
    }
    CHECK(window.text("practice/ruling") == "solved");
}

/// As O against the perfect player, it leaves a row open.
void lose_at_tictactoe(Headless& window) {
    for (const Cell cell : {Cell{1, 0}, {0, 1}, {2, 1}, {1, 2}, {0, 0}, {2, 0}, {0, 2}, {2, 2}}) {
        if (window.status() == Status::playing) {
            window.click("tictactoe/cell/" + to_text(cell));
        }
    }
    REQUIRE(window.status() == Status::lost);
}

}  // namespace

TEST_CASE("every lesson can be played through on its board, in the smallest window") {
    for (const AnyGame* game : games_with_lessons()) {
        Headless window(fmt::format(
            "play {} --size 640x480 --lang {}", game->id,
            (std::ranges::find(all_games(), game) - all_games().begin()) % 2 == 0 ? "ko" : "en"));
        window.skip_start_card();
        window.click("learn/offer");
        for (const Lesson& lesson : game->course->lessons) {
            for (const LessonStep& step : lesson.steps) {
                CAPTURE(step.exercise);
                solve_exercise(window);
                CHECK_FALSE(window.state().practice->slipped);
                CHECK_FALSE(window.text("practice/comment").empty());
                window.press(Key::enter);
            }
        }
        CHECK(window.state().page == Page::game);
        CHECK_FALSE(window.sees("learn/offer"));
        window.click("nav/learn");
        CHECK(window.text("learn/progress") ==
              fmt::format("{0} / {0}", game->course->lessons.size()));
    }
}

TEST_CASE("the help page shows every picture of every game") {
    Headless window("--size 640x480");
    window.click("nav/help");
    for (const AnyGame* game : games_with_lessons()) {
        window.click(fmt::format("help/{}", game->id));
        for (const RulePicture& picture : game->course->pictures) {
            CHECK(window.text("help/picture") == picture.caption(Language::english));
            CHECK(window.app().screen().cut_short == std::vector<std::string>{});
            window.click("help/picture/next");
        }
    }
}

TEST_CASE("practice leaves the game in play and the records alone, and is kept") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.path("data");
    {
        Headless window("play mines --preset expert" + data);
        window.click(mines_cell({10, 8}));
        const mines::State own = minefield_in(window);
        window.click("nav/learn");
        window.click("learn/lesson/1-1");
        solve_exercise(window);
        window.click("back");
        window.click("learn/puzzle");
        solve_exercise(window);
        window.click("nav/mines");
        CHECK(minefield_in(window) == own);
        CHECK_FALSE(window.assisted());
    }
    CHECK(run_command("records --json" + data).out ==
          run_command("records --json --data-dir " + scratch.path("empty")).out);
    Headless window("play mines" + data);
    window.click("nav/learn");
    CHECK(window.text("learn/rating") == "840");
    window.click("learn/lesson/1-1");
    CHECK(window.text("practice/step") == "2 / 3");
}

TEST_CASE("a slip costs a lesson a star, which a second go wins back") {
    const Scratch scratch;
    const std::string arguments = "play mines --data-dir " + scratch.path("data");
    for (const bool slips : {true, false}) {
        Headless window(arguments);
        window.click("nav/learn");
        CHECK(window.text("learn/stars") == (slips ? "0 / 36" : "2 / 36"));
        window.click("learn/lesson/numbers");
        CHECK_CONTAINS(window.text("practice/teaching"), "You win by");
        if (slips) {
            window.click(mines_cell({4, 0}), Button::right);
            CHECK_FALSE(contains(window.text("practice/comment"), "count of mines"));
        }
        for (int step = 0; step < 3; ++step) {
            solve_exercise(window);
            window.click("practice/next");
        }
        window.click("back");
        CHECK(window.text("learn/lesson/numbers/stars") == (slips ? "2" : "3"));
    }
}

TEST_CASE("the rating counts the first try only, and picks the level") {
    Headless window("play baseball");
    window.click("nav/learn");
    window.click("learn/puzzle");
    window.click("practice/show");
    CHECK_CONTAINS(window.text("confirm"), "40 points");
    window.click("confirm/no");
    CHECK_FALSE(window.sees("practice/conclusion"));
    window.click("practice/show");
    window.click("confirm/yes");
    CHECK(window.text("practice/conclusion") == "Rating 760 (-40)");
    std::string before;
    for (int solved = 0; solved < 6; ++solved) {
        window.click("practice/next");
        CHECK(std::exchange(before, window.text("baseball/row/1")) !=
              window.text("baseball/row/1"));
        solve_exercise(window);
    }
    window.click("practice/next");
    CHECK_CONTAINS(window.text("practice/title"), "Level 2");
    window.click("nav/learn");
    CHECK(window.text("learn/rating/plot") == "8");
}

TEST_CASE("the hardest Omok puzzles can be shown to their end") {
    Headless window("play omok --preset two-players");
    window.click("nav/learn");
    window.click("learn/level/5");
    window.click("learn/rule/renju");
    window.click("learn/puzzle");
    for (int moves = 0; window.sees("practice/show"); ++moves) {
        REQUIRE(moves < 20);
        window.click("practice/show");
    }
    CHECK(window.text("practice/ruling") == "solved");
}

TEST_CASE("a mistake comes back at growing intervals until it is solved at first try") {
    using std::chrono::days;
    Headless window("play tictactoe --panel open --preset computer");
    window.start_with({"tictactoe/level/perfect"});
    lose_at_tictactoe(window);
    const auto waiting = [&] {
        return Learner(window.state(), game_of<tictactoe::Game>()).mistakes().size();
    };
    REQUIRE(waiting() == 1);
    for (const int interval : {1, 3}) {
        window.click("nav/learn");
        window.click("learn/mistakes");
        window.click("practice/show");
        window.host().date += days(interval - 1);
        window.click("nav/today");
        CHECK_FALSE(window.sees("today/mistakes"));
        window.host().date += days(1);
    }
    window.click("nav/today");
    window.click("today/mistakes");
    solve_exercise(window);
    CHECK(waiting() == 0);
}

TEST_CASE("a needless guess is kept even if the next game starts before it is found") {
    Headless window("play mines --preset intermediate --seed needless");
    window.click(mines_cell({8, 8}));
    const mines::State before = minefield_in(window);
    REQUIRE(mines::Game::hint(mines::Game::observe(before, {}), {}).risk == 0);
    window.worker_stalled = true;
    hit_a_mine(window);
    window.click("new");
    window.worker_stalled = false;
    window.click("nav/learn");
    window.click("learn/mistakes");
    CHECK(exercise_of<mines::Game>(window.state()).state.covers == before.covers);
    solve_exercise(window);
}

TEST_CASE("the day's puzzle counts for the streak, and not for the rating") {
    Headless window("play omok --preset two-players");
    window.click("nav/today");
    window.click("today/puzzle");
    solve_exercise(window);
    window.click("practice/next");
    CHECK(window.text("today/puzzle/status") == "Solved on the first try");
    CHECK(window.text("today/streak") == "1");
    window.click("nav/learn");
    CHECK(window.text("learn/rating") == "800");
}

TEST_CASE("a hint nudges, then shows its move, and leads to its lesson") {
    Headless window("play tictactoe --preset two-players", Headless::Fonts::system,
                    {hints_nudge_first().to(true)});
    for (const Cell cell : {Cell{0, 0}, {1, 1}, {1, 0}}) {
        window.click("tictactoe/cell/" + to_text(cell));
    }
    window.click("hint");
    window.click("confirm/yes");
    CHECK_CONTAINS(window.text("message"), "take the third cell");
    CHECK_FALSE(window.sees("tictactoe/hint"));
    CHECK(window.assisted());
    window.press(Key{'h'});
    CHECK(window.text("tictactoe/hint") == "2,0");
    CHECK(window.text("hint/lesson") == "Lesson: Blocking");
    window.click("hint/lesson");
    CHECK_CONTAINS(window.text("practice/title"), "Blocking");
    window.press(Key::escape);
    CHECK(window.text("tictactoe/hint") == "2,0");
}

TEST_CASE("a stored mistake that cannot be read is reported, and waits for another day") {
    const Scratch scratch;
    Learning stored;
    stored.games["mines"].mistakes["0"] = {"find 1/22"};
    store::write_learning(*store::open_for_writing(scratch.path("data")), {}, stored);
    Headless window("play mines --data-dir " + scratch.path("data"));
    window.click("nav/learn");
    window.click("learn/mistakes");
    CHECK(window.sees("notice"));
    CHECK_FALSE(window.sees("learn/mistakes"));
}

TEST_CASE("puzzle refuses what it cannot print, and repeats itself for a seed") {
    for (const char* wrong : {"ladder", "mines --level 6", "mines --count 0", "mines --rule renju",
                              "omok --rule korean"}) {
        CHECK(run_command(fmt::format("puzzle {}", wrong)).status == 2);
    }
    CHECK(run_command("puzzle omok --seed a").out == run_command("puzzle omok --seed a").out);
    CHECK(run_command("puzzle omok --seed a").out != run_command("puzzle omok --seed b").out);
}

}  // namespace noripan::test
