#include <fmt/format.h>

#include "app/store_io.hpp"
#include "games/mines/playing.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

namespace {

int records_in(const Scratch& scratch) {
    const std::string csv = run_command("records --csv --data-dir " + scratch.path("data")).out;
    return static_cast<int>(std::ranges::count(csv, '\n')) - 1;
}

}  // namespace

TEST_CASE("a game that a stray click replaced comes back, and its record is taken back") {
    const Scratch scratch;
    Headless window("play mines --panel open --preset expert --data-dir " + scratch.path("data"));
    CHECK_FALSE(window.sees("bring-back"));
    window.click(mines_cell({10, 8}));
    window.wait(7s);
    const mines::State before = minefield_in(window);
    const auto replace_and_return = [&](const std::string& control) {
        CAPTURE(control);
        control == "paste"
            ? window.click_in_menu(control)
            : (window.sees(control) ? window.click(control) : window.start_with({control}));
        window.wait(60s);
        CHECK(records_in(scratch) == 1);
        window.click("bring-back");
        CHECK(minefield_in(window) == before);
        CHECK(window.text("mines/clock") == "7 s");
        CHECK(records_in(scratch) == 0);
        CHECK_FALSE(window.assisted());
        CHECK_FALSE(window.sees("bring-back"));
    };
    window.host().copied = "noripan-game 1\ngame mines\nsetup 9x9/10 opening\nmoves\nend\n";
    for (const char* control : {"preset/beginner", "new", "mines/no-guess", "paste"}) {
        replace_and_return(control);
    }
}

TEST_CASE("a game does not come back unmarked once its mines could be seen") {
    Headless window("play mines --preset expert");
    window.click(mines_cell({10, 8}));
    SUBCASE("in its record") {
        window.click("new");
        window.click("nav/records");
        window.click("records/row/1");
        window.click("nav/mines");
    }
    SUBCASE("in a retry") {
        window.press(Key{'r'});
    }
    window.click("bring-back");
    CHECK(window.assisted());
}

TEST_CASE("the offer lasts until the next game ends") {
    Headless window("play mines --preset expert");
    window.click(mines_cell({10, 8}));
    window.click("new");
    window.click(mines_cell({10, 8}));
    CHECK(window.sees("bring-back"));
    hit_a_mine(window);
    CHECK_FALSE(window.sees("bring-back"));
}

TEST_CASE("a second stray click does not lose the first game") {
    Headless window("play mines --preset intermediate");
    window.click(mines_cell({4, 4}));
    const mines::State first = minefield_in(window);
    window.choose_preset("expert");
    window.click(mines_cell({4, 4}));
    window.choose_preset("easy");
    window.click("bring-back");
    window.click("bring-back");
    CHECK(minefield_in(window) == first);
}

TEST_CASE("a game that another window has watched comes back marked") {
    const Scratch scratch;
    Headless window("play mines --preset expert --data-dir " + scratch.path("data"));
    window.click(mines_cell({4, 4}));
    window.click("new");
    store::Store other(scratch.path("data"));
    REQUIRE(std::holds_alternative<OpenGame>(app::answer(other, io::OpenRecord{1}, {})));
    window.click("bring-back");
    CHECK(window.assisted());
}

TEST_CASE("a game comes back without the hint that it had") {
    Headless window("play mines --preset expert --seed x");
    window.click(mines_cell({3, 3}));
    window.click("hint");
    window.click("hint");
    REQUIRE(window.sees("mines/hint"));
    window.click("new");
    window.click("bring-back");
    CHECK_FALSE(window.sees("mines/hint"));
}

TEST_CASE("an analysis board that comes back marks another window's game") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.path("data");
    Headless study("play omok --preset analysis" + data);
    Headless game("play omok --preset two-players" + data);
    const auto play = [](Headless& window, std::string_view points) {
        for (const std::string& point : split_words(points)) {
            window.click("omok/point/" + point);
        }
    };
    play(study, "7,7 7,8 8,7 8,8 9,7 9,8");
    study.click("new");
    play(game, "7,7 7,8 8,7 8,8 9,7 9,8");
    study.click("bring-back");
    play(game, "10,7 10,8 11,7");
    CHECK(game.status() == Status::won);
    CHECK(game.assisted());
}

}  // namespace noripan::test
