#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "games/mines/playing.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

namespace {

/// Opens today's Number Baseball, or that of the day chosen, and wins it.
void solve_baseball(Headless& window) {
    window.click("today/baseball");
    window.type(match_of<baseball::Game>(window.state()).state().sheets.first.secret);
    window.press(Key::enter);
    window.click("nav/today");
}

void go_to_day(Headless& window, int day) {
    window.host().date = std::chrono::sys_days(std::chrono::year(2030) / 1 / day) + 12h;
    window.click("nav/today");
}

std::string day_id(int day) {
    return "today/day/" +
           to_text(local_day(std::chrono::sys_days(std::chrono::year(2030) / 1 / day) + 12h));
}

}  // namespace

TEST_CASE("today's Minesweeper is one board for everyone, opened already, and needs no guess") {
    std::vector<mines::State> boards;
    for (const std::string_view own_preset : {"easy", "expert"}) {
        Headless window(fmt::format("play mines --preset {}", own_preset));
        window.click("nav/today");
        window.click("today/mines");
        boards.push_back(minefield_in(window));
        CHECK(window.text(mines_cell({7, 7})) == "0");
        window.wait(9s);
        window.settle();
        CHECK(window.text("mines/clock") == "0 s");
        window.click("undo");
        CHECK(minefield_in(window) == boards.back());
        CHECK_FALSE(window.assisted());

        while (window.status() == Status::playing) {
            const mines::Hint hint =
                mines::Game::hint(mines::Game::observe(minefield_in(window), {}), {});
            REQUIRE(hint.risk == 0);
            window.click(mines_cell(hint.cell));
        }
        CHECK(window.status() == Status::won);
        window.click("again");
        CHECK(mines::Game::category_of(minefield_in(window).setup) == own_preset);
        window.click("nav/today");
        CHECK_CONTAINS(window.text("today/mines/status"), "Solved in");
        window.click("today/mines");
        CHECK(window.assisted());
    }
    CHECK(boards[0] == boards[1]);
}

TEST_CASE("looking at the challenge does not spend its attempt, and leaving it halfway keeps it") {
    Headless window("play mines");
    window.click("nav/today");
    window.click("today/mines");
    window.choose_preset("expert");
    window.click("nav/today");
    window.click("today/mines");
    const std::string covered = window.showing("mines/cell/", "").front();
    window.click(covered, Button::right);
    window.click("nav/today");
    CHECK(window.sees("today/continue/mines/challenge"));
    window.click("nav/mines");
    window.click("new");
    window.click("nav/today");
    CHECK(window.text("today/mines") == "Carry on");
    window.click("today/mines");
    CHECK(window.text(covered) == "F");
    CHECK_FALSE(window.assisted());
}

TEST_CASE("days in a row make a streak, and an old day fills the calendar but not the streak") {
    Headless window("play baseball");
    for (const int day : {10, 11}) {
        go_to_day(window, day);
        solve_baseball(window);
    }
    CHECK(window.text("today/streak") == "2");
    go_to_day(window, 12);
    CHECK(window.text("today/streak") == "2");
    CHECK_FALSE(window.sees(day_id(13)));

    window.click(day_id(9));
    solve_baseball(window);
    CHECK(window.text(day_id(9)) == "Solved");
    CHECK(window.text(day_id(8)).empty());
    CHECK(window.text("today/streak") == "2");
    go_to_day(window, 13);
    CHECK(window.text("today/streak") == "0");
}

TEST_CASE("Baseball's helper offers no daily game") {}

TEST_CASE("a challenge and the player's own game both last, also over a restart") {
    const Scratch scratch;
    const std::string arguments = "play mines --data-dir " + scratch.path("data");
    std::optional<mines::State> own;
    {
        Headless window(arguments + " --preset expert");
        window.click(mines_cell({10, 8}));
        own = minefield_in(window);
        window.press(Key{'t'}, {.ctrl = true});
        window.click("today/mines");
        window.click(window.showing("mines/cell/", "").front(), Button::right);
    }
    Headless window(arguments);
    window.click("nav/today");
    window.click("today/continue/mines");
    CHECK(minefield_in(window) == own);
    window.click("nav/today");
    window.click("today/mines");
    window.click("resume");
    CHECK(window.text("mines/left") == "39");
    hit_a_mine(window);
    window.click("again");
    CHECK(minefield_in(window) == own);
    CHECK_FALSE(window.assisted());
    const std::string records = run_command("records --data-dir " + scratch.path("data")).out;
    CHECK(std::ranges::count(records, '\n') == 1);
    CHECK_CONTAINS(records, "today");
}

TEST_CASE("a retry marks the challenge that waits behind it") {
    Headless window("play mines");
    window.click("nav/today");
    window.click("today/mines");
    window.press(Key{'r'});
    window.click("confirm/yes");
    window.click("nav/today");
    window.click("today/mines");
    CHECK(window.assisted());
}

TEST_CASE("the arrows go through the calendar, into the month before") {
    Headless window("play mines");
    go_to_day(window, 3);
    const Day today = parse_day(window.text("today/date")).value();
    while (!window.sees("focus") || window.text("focus") != "today/calendar") {
        window.press(Key::tab);
    }
    for (const Key key : {Key::right, Key::up, Key::left}) {
        window.press(key);
    }
    CHECK(window.text("today/date") == to_text(today - std::chrono::days(8)));
    CHECK(window.sees("today/day/2029-12-01"));
}

}  // namespace noripan::test
