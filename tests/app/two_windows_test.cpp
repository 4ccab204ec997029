#include <set>

#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "games/ladder/saved_groups.hpp"
#include "games/omok/rules/game.hpp"
#include "state/learning/learner.hpp"
#include "support/check.hpp"
#include "support/file_size_limit.hpp"
#include "support/headless.hpp"
#include "table/game_file.hpp"

namespace noripan::test::two_windows {

using namespace std::chrono_literals;

struct SharedFolder {
    Scratch scratch;
    std::string data = " --data-dir " + scratch.path("data");

    std::vector<Record> records() const {
        return store::all_records(*store::open_for_reading(scratch.path("data")));
    }
    Learning learning() const {
        return store::read_learning(*store::open_for_reading(scratch.path("data")));
    }
};

void guess(Headless& window, const std::string& digits) {
    window.type(digits);
    window.press(Key::enter);
}

void guess_the_secret(Headless& window) {
    guess(window, match_of<baseball::Game>(window.state()).state().sheets.first.secret);
}

void solve_omok_exercise(Headless& window) {
    while (!window.state().practice.value().solved) {
        const auto& exercise = exercise_of<omok::Game>(window.state());
        window.click("omok/point/" + to_text(std::get<Cell>(omok::Game::answer(exercise))));
    }
}

/// What a window has done, which must all be there afterwards.
struct Deeds {
    int games = 0;
    int puzzles = 0;
    int lesson_steps = 0;
    std::set<std::string> groups;
};

void do_something(Headless& window, Random& random, Deeds& deeds) {
    const int kind = random.below(5);
    if (kind == 0) {
        window.click("nav/baseball");
        window.click("new");
        guess_the_secret(window);
        ++deeds.games;
    } else if (kind == 1) {
        window.click("nav/omok");
        window.skip_start_card();
        window.click("omok/point/" + to_text(Cell{random.below(15), random.below(15)}));
    } else if (kind == 2) {
        for (const char* id :
             {"nav/learn", "learn/mines", "learn/puzzle", "practice/show", "confirm/yes"}) {
            window.click(id);
        }
        ++deeds.puzzles;
    } else if (kind == 3) {
        for (const char* id : {"nav/learn", "learn/omok", "learn/lesson/five"}) {
            window.click(id);
        }
        solve_omok_exercise(window);
        deeds.lesson_steps = std::max(
            deeds.lesson_steps, std::get<LessonTopic>(window.state().practice->topic).step + 1);
    } else {
        const std::string name = fmt::format("group {}", deeds.groups.size());
        for (const char* id : {"nav/ladder", "ladder/group-name"}) {
            window.click(id);
        }
        window.type(name);
        window.press(Key::enter);
        deeds.groups.insert(name);
    }
}

std::vector<std::string> omok_moves(const Headless& window) {
    return write_move_lines(table_of<omok::Game>(window.state()));
}

TEST_CASE_FIXTURE(SharedFolder, "two windows that take turns at anything lose nothing") {
    Deeds deeds;
    std::multiset<std::vector<std::string>> boards;
    {
        const std::string arguments = "play ladder --panel open --size 1400x1200" + data;
        Headless one(arguments);
        Headless other(arguments);
        Random random("two windows");
        for (Headless* window : {&one, &other}) {
            window->click("ladder/names");
            window->type("a, b");
        }
        for (int step = 0; step < 50; ++step) {
            do_something(random.below(2) == 0 ? one : other, random, deeds);
        }
        boards = {omok_moves(one), omok_moves(other)};
    }
    const Headless one("play omok" + data);
    const Headless other("play omok" + data);
    CHECK(boards == std::multiset{omok_moves(one), omok_moves(other)});
    CHECK(std::ssize(records()) == deeds.games);
    CHECK(learning().games.at("mines").puzzles_tried == deeds.puzzles);
    CHECK(learning().games.at("omok").steps_done.at("five") == deeds.lesson_steps);
    CHECK(groups_of(one.state()).size() == deeds.groups.size());
}

TEST_CASE_FIXTURE(SharedFolder,
                  "a lesson and a day's puzzle stay done, whatever a slower window makes of them") {
    Headless quick("play omok --preset two-players" + data);
    Headless slow("play omok --preset two-players" + data);
    for (Headless* window : {&quick, &slow}) {
        window->click("learn/offer");
    }
    const Lesson& lesson = *std::get<LessonTopic>(quick.state().practice->topic).lesson;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        solve_omok_exercise(quick);
        quick.click("practice/next");
    }
    solve_omok_exercise(slow);
    CHECK(Learner(slow.state(), game_of<omok::Game>()).is_done(lesson));

    for (Headless* window : {&quick, &slow}) {
        window->click("nav/today");
        window->click("today/puzzle");
    }
    solve_omok_exercise(quick);
    slow.click("practice/show");
    slow.click("confirm/yes");
    const DailyResult day = learning().daily_puzzles.begin()->second;
    CHECK(day.ending == Ending::won);
    CHECK_FALSE(day.assisted);
}

TEST_CASE_FIXTURE(SharedFolder,
                  "a copied result agrees with the record, if another window saw the secret") {
    Headless player("play mines" + data);
    Headless peeker("play mines" + data);
    for (Headless* window : {&player, &peeker}) {
        window->click("nav/today");
        window->click("today/baseball");
    }
    peeker.press(Key::f3);
    peeker.click("confirm/yes");
    guess_the_secret(player);
    CHECK(records().at(0).assisted());
    player.click("copy-result");
    CHECK_CONTAINS(player.host().copied, "Assisted");
    player.click("nav/records");
    player.click("records/row/1");
    CHECK(player.assisted());
}

TEST_CASE_FIXTURE(SharedFolder,
                  "the helper marks a game in another window whose score it is given") {
    Headless player("play baseball --preset four" + data);
    Headless other("play baseball --preset four" + data);
    other.choose_preset("helper");
    for (const bool helps : {false, true}) {
        player.click("new");
        const auto& sheet = match_of<baseball::Game>(player.state()).state().sheets.first;
        const std::string first = sheet.secret == "1234" ? "4321" : "1234";
        guess(player, first);
        const baseball::Score score = sheet.tries.at(0).score;
        other.click("new");
        other.click("baseball/guess");
        other.type(helps ? first : "5678");
        other.click("baseball/score");
        guess(other, helps ? fmt::format("{}S{}B", score.strikes, score.balls) : "1S0B");
        other.click("new");
        guess_the_secret(player);
        CHECK(records().back().assisted() == helps);
        CHECK(player.assisted() == helps);
    }
}

#ifndef _WIN32
TEST_CASE_FIXTURE(SharedFolder,
                  "a window that starts on a full disk claims its games once it can save") {
    {
        Headless earlier("play baseball" + data);
        guess(earlier, "111");
    }
    std::optional<FileSizeLimit> full(0);
    Headless first("play baseball" + data);
    full.reset();
    REQUIRE(first.sees("baseball/row/1"));
    SUBCASE("in time") {
        first.wait(3s);
        first.settle();
        Headless second("play baseball" + data);
        CHECK_FALSE(second.sees("baseball/row/1"));
        second.press(Key::f3);
        guess_the_secret(first);
        CHECK_FALSE(records().at(0).assisted());
    }
    SUBCASE("after another window has taken the game, so that it counts in neither") {
        Headless second("play baseball" + data);
        REQUIRE(second.sees("baseball/row/1"));
        guess_the_secret(first);
        guess_the_secret(second);
        CHECK(std::ranges::count_if(records(), &Record::assisted) == 2);
        CHECK((first.assisted() && second.assisted()));
    }
}
#endif

}  // namespace noripan::test::two_windows
