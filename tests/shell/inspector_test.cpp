#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/mines/playing.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

/// An easy board after a click that opens 54 cells, with the inspector on.
struct OpenedBoard {
    Headless window{"play mines --seed a"};

    OpenedBoard() {
        window.press(Key::f12);
        window.click(mines_cell({3, 5}));
    }

    std::size_t covered() const { return window.showing("mines/cell/", "").size(); }
    void list_actions() {
        window.click("section/state");
        window.click("section/actions");
    }
};

}  // namespace

TEST_CASE_FIXTURE(OpenedBoard,
                  "an opening spreads step by step with its queue, and the game stays") {
    const mines::State before = minefield_in(window);
    window.click("steps/chapter/3");
    CHECK(covered() == 100);
    CHECK(window.text("steps/data/1") == "3,5");

    window.click("steps/next");
    CHECK(covered() == 99);
    CHECK(window.text("steps/code") == "open its first cell");
    CHECK(window.text("inspector/safe left") == "89");
    CHECK(window.text("changed/inspector/safe left") == "90");
    CHECK(window.text("changed/inspector/pointed/cover") == "queued");
    CHECK_FALSE(window.sees("changed/inspector/flags"));

    window.press(Key::f8);
    CHECK(window.text("steps/data/1") == "2,4 3,4 4,4 2,5 4,5 2,6 3,6 4,6");
    CHECK(window.showing("steps/highlight/", "waiting").size() == 8);
    window.click("steps/previous");
    CHECK_CONTAINS(window.text("steps/text"), "3,5 leaves the queue");

    window.click(mines_cell({0, 0}));
    window.press(Key::escape);
    CHECK(covered() == 46);
    CHECK((minefield_in(window) == before));
}

TEST_CASE_FIXTURE(OpenedBoard, "the steps play to their end, and stop there") {
    window.click("steps/play");
    window.wait(2s);
    window.settle();
    CHECK(window.text("steps/scrub") == "3 / 106");
    for (int faster = 0; faster < 3; ++faster) {
        window.click("steps/speed");
    }
    window.wait(2s);
    window.settle();
    CHECK(window.text("steps/scrub") == "106 / 106");
    CHECK(covered() == 46);
}

TEST_CASE_FIXTURE(OpenedBoard, "the fields that the last action changed are lit") {
    CHECK(window.text("changed/inspector/laid") == "false");
    window.click(mines_cell({0, 0}), Button::right);
    CHECK_FALSE(window.sees("changed/inspector/laid"));
    CHECK(window.text("changed/inspector/flags") == "0");
    CHECK(window.text("inspector/pointed") == "cell 0,0");
    CHECK(window.text("inspector/pointed/mine") == "true");
    CHECK(window.sees("coordinates"));
    // Every section's heading is above the fold.
    CHECK(window.sees("section/frame"));
}

TEST_CASE_FIXTURE(OpenedBoard,
                  "an action has its cause and its change, and shows the board as it was") {
    window.click(mines_cell({0, 0}), Button::right);
    window.press(Key{'z'}, {.ctrl = true});
    window.click(mines_cell({1, 0}), Button::right);
    list_actions();
    CHECK(window.text("actions/2") == "Undo");
    CHECK(window.text("actions/2/cause") == "The key Ctrl+Z");
    CHECK(window.text("actions/3") == "Flag or unflag 0,0");
    CHECK(window.text("actions/3/cause").starts_with("Right click at pixel"));
    CHECK_CONTAINS(window.text("actions/3/change"), "flags 0 → 1");
    CHECK(window.text("actions/4/cause") == "The dealer");

    // That flag was taken back, and another move has replaced it.
    window.click("actions/3");
    CHECK(window.showing("mines/cell/", "F") == std::vector{mines_cell({0, 0})});
    window.click("looking-back/end");
    CHECK(window.showing("mines/cell/", "F") == std::vector{mines_cell({1, 0})});
}

TEST_CASE_FIXTURE(OpenedBoard, "moves older than the log are still listed") {
    for (int flags = 0; flags < 60; ++flags) {
        window.click(mines_cell({0, 0}), Button::right);
    }
    list_actions();
    for (int page = 0; page < 12; ++page) {
        window.click("actions/older");
    }
    CHECK(window.text("actions/61") == "Lay 10 mines");
    CHECK(window.text("actions/62") == "Open 3,5");
    window.click("actions/61");
    CHECK(covered() == 46);
}

TEST_CASE_FIXTURE(OpenedBoard, "a loop that is held makes a move only in the next frame") {
    window.click("section/state");
    window.click("section/frame");
    CHECK(window.sees("frame/present"));
    window.click("frame/hold");
    const int frame = std::stoi(window.text("frame/number"));
    const std::string clock = window.text("mines/clock");
    window.wait(3s);
    CHECK_FALSE(window.app().next_frame());

    window.click(mines_cell({0, 0}), Button::right);
    CHECK(minefield_in(window).flags == 0);
    CHECK(window.text("mines/clock") == clock);
    CHECK_CONTAINS(window.text("held"), "a move waits");
    window.click(mines_cell({2, 0}), Button::right);
    window.click("held/advance");
    CHECK(minefield_in(window).flags == 1);
    window.click("section/actions");
    CHECK(window.text("held") == fmt::format("Loop held at frame {}", frame + 1));

    window.click(mines_cell({1, 0}), Button::right);
    window.press(Key::f12);
    CHECK_FALSE(window.state().loop_held);
    CHECK(minefield_in(window).flags == 2);
    CHECK(minefield_in(window).clicks.right == 2);
    CHECK(window.text("mines/clock") == clock);
}

TEST_CASE("stepping works in a replay, and Escape leaves the steps before the replay") {
    Headless window("play tictactoe --preset two-players --panel open");
    for (const char* cell : {"0,0", "0,1", "1,0", "1,1", "2,0"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    window.click_in_menu("replay");
    window.press(Key::f12);
    window.press(Key::end);
    window.press(Key::f7);
    CHECK(window.text("steps/text") == "There is a line, so O wins.");
    window.press(Key::left);
    CHECK(window.text("replay/scrub") == "5 / 5");
    CHECK_CONTAINS(window.text("steps/text"), "Rising diagonal");
    window.press(Key::escape);
    CHECK(window.state().page == Page::replay);
    window.press(Key::left);
    CHECK(window.text("section/steps") == "Step through: Mark 1,1");
}

TEST_CASE("the computer's answer does not interrupt the steps") {
    Headless window("play tictactoe --preset computer");
    window.press(Key::f12);
    window.worker_stalled = true;
    window.click("tictactoe/cell/1,1");
    window.press(Key::f8);
    window.worker_stalled = false;
    window.settle();
    CHECK(match_of<tictactoe::Game>(window.state()).played().size() == 2);
    CHECK(window.text("steps/text").starts_with("O plays 1,1."));
}

TEST_CASE("the classic ladder is filled, checked and traced in steps") {
    Headless window("play ladder --preset classic --seed a");
    window.press(Key::f12);
    window.click("ladder/random-fill");
    window.press(Key::f8);
    window.press(Key::f8);
    CHECK(window.text("steps/text") == "Gap 0,0: heads, and the rung falls to the left.");
    CHECK(window.text("ladder/gap/1,0").empty());
    window.click("steps/chapter/2");
    CHECK(window.text("steps/text") == "The rungs in 0,0 and 1,0 share a point. That is a clash.");

    window.press(Key::escape);
    window.click("ladder/reset");
    window.click("ladder/gap/0,1");
    window.click("ladder/name/0");
    window.press(Key::f7);
    CHECK(window.text("steps/text") == "No rung is left below, so A arrives at 2.");
    CHECK(window.text("steps/data/1") == "A B");
}

TEST_CASE("the look-ahead is a tree that opens by pointer and by key") {
    Headless window("play tictactoe --preset two-players");
    window.press(Key::f12);
    for (const char* cell : {"0,0", "1,0", "1,1"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    window.click("tictactoe/look-ahead");
    CHECK(window.text("tictactoe/tree/2,2") == "-3: loses in 4 moves");
    window.click("tictactoe/tree/2,2");
    CHECK(window.text("tictactoe/tree/2,2/0,2") == "+3: wins in 3 moves");
    for (int tabs = 0;
         tabs < 60 && !(window.sees("focus") && window.text("focus") == "tictactoe/tree/2,2");
         ++tabs) {
        window.press(Key::tab);
    }
    window.press(Key::enter);
    CHECK_FALSE(window.sees("tictactoe/tree/2,2/0,2"));
}

TEST_CASE("no step is cut short, in any game, language or size") {
    for (const std::string_view language : language_names.words) {
        for (const std::string_view size : {"640x480", "1180x740"}) {
            for (const std::string_view game : game_ids()) {
                CAPTURE(fmt::format("{} {} {}", language, size, game));
                Headless window(fmt::format(
                    "{} --lang {} --size {}",
                    source_path(fmt::format("tests/fixtures/{}.noripan", game)), language, size));
                window.press(Key::f12);
                for (int step = 0; step < 25; ++step) {
                    window.press(Key::f8);
                    REQUIRE(window.sees("steps/text"));
                    CHECK(fmt::format("{}", fmt::join(window.app().screen().cut_short, "|")) == "");
                }
            }
        }
    }
}

}  // namespace noripan::test
