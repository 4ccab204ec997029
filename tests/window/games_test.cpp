#include <fmt/format.h>

#include "support/check.hpp"
#include "support/real_window.hpp"
#include "toolkit/paint/theme.hpp"

// Each game from its first move to its end, in the real program, with the overlay's pixels.

namespace noripan::test {
namespace {

const ui::Theme& theme = ui::theme_of(ui::ThemeChoice::dark);

bool near(Colour a, Colour b) {
    return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) < 9;
}

}  // namespace

TEST_CASE_FIXTURE(Desktop, "Minesweeper is won and lost with the mouse") {
    RealWindow window(*this, "play mines --preset beginner --seed window");
    window.click(mines_cell({4, 4}));
    window.expect_text(mines_cell({4, 4}), "0");
    CHECK(window.showing("mines/cell/", "*").empty());
    const Colour tile = window.colour_in(window.showing("mines/cell/", "").back(), 0.55F, 0.55F);

    window.press(Key::f3);
    window.expect("ten mines", [&] { return window.showing("mines/cell/", "*").size() == 10; });
    const auto mines = window.showing("mines/cell/", "*");
    const auto safe = window.showing("mines/cell/", "");

    for (const std::string& id : mines) {
        const Colour mine = window.colour_in(id, 0.55F, 0.55F);
        CHECK(mine.blue < tile.blue - 100);
        // It lies on its cover, unlike the mines of a lost game.
        const Colour around = window.colour_in(id, 0.12F, 0.7F);
        CHECK(around.blue > around.red + 50);
    }
    window.press(Key::f3);
    window.expect("no mines", [&] { return window.showing("mines/cell/", "*").empty(); });
    for (const std::string& id : mines) {
        CHECK(near(window.colour_in(id, 0.55F, 0.55F), tile));
    }

    window.click(mines.front());
    window.expect_status("lost");
    CHECK(window.showing("mines/cell/", "*") == mines);
    window.press(Key{'z'}, {.ctrl = true});
    window.expect_status("playing");
    for (const std::string& id : safe) {
        window.click(id);
    }
    window.expect_status("won");
    CHECK(window.text("mines/left") == "0");
    CHECK_CONTAINS(window.text("message"), "You won");
}

TEST_CASE_FIXTURE(Desktop, "Number Baseball is won from the keyboard, in the locale's language") {
    RealWindow window(*this, "play baseball", {"LANG=ko_KR.UTF-8"});
    CHECK_FALSE(window.sees("baseball/answer"));
    CHECK_FALSE(window.map().assisted);
    window.press(Key::f3);
    window.expect("the secret", [&] { return window.sees("baseball/answer"); });
    const std::string secret = window.text("baseball/answer");
    const Point rim = window.rect("baseball/answer").at(0, 0.5F) + Point{1, 0};
    CHECK(colour_at(rim).red > 200);
    window.press(Key::f3);
    window.expect("no secret", [&] { return !window.sees("baseball/answer"); });
    CHECK(colour_at(rim).red < 40);

    window.type(std::string{secret[1], secret[2], secret[0]});
    window.press(Key::enter);
    window.type(secret);
    window.press(Key::enter);
    window.expect_status("won");
    CHECK(window.text("baseball/row/1").ends_with(" 3B0S"));
    CHECK_CONTAINS(window.text("message"), "2번 만에");
    CHECK(window.map().assisted);
}

TEST_CASE_FIXTURE(Desktop, "the ladder is built and traced to its end") {
    RealWindow window(*this, "play ladder --preset classic");
    window.click("ladder/gap/0,0");
    window.expect_text("ladder/gap/0,0", "---");
    const Point foot_of_second_rail{window.rect("ladder/result/1").centre().x,
                                    window.rect("ladder/gap/0,4").centre().y};
    CHECK_FALSE(
        near(colour_at(foot_of_second_rail), ui::theme_of(ui::ThemeChoice::light).series[0]));
    window.press(Key::f3);
    window.expect_text("ladder/result/4", "5");
    CHECK(near(colour_at(foot_of_second_rail), ui::theme_of(ui::ThemeChoice::light).series[0]));
    window.press(Key::f3);
    window.expect_text("ladder/result/1", "");

    window.click("ladder/name/0");
    window.expect_text("ladder/result/1", "2");
    CHECK(window.text("ladder/result/0").empty());
    for (int rail = 1; rail < 5; ++rail) {
        window.click(fmt::format("ladder/name/{}", rail));
    }
    window.expect_status("done");
}

TEST_CASE_FIXTURE(Desktop, "an Omok stone is drawn where it was clicked, and gets an answer") {
    RealWindow window(*this, "play omok --preset computer");
    const auto brightness = [&](const std::string& id) {
        return window.colour_in(id, 0.7F, 0.7F).blue;
    };
    window.click("omok/point/3,11");
    window.expect_text("omok/point/3,11", "B");
    window.expect("an answer", [&] { return window.showing("omok/point/", "W").size() == 1; });
    const std::string answer = window.showing("omok/point/", "W").front();
    window.expect("both stones",
                  [&] { return brightness("omok/point/3,11") < 60 && brightness(answer) > 190; });
}

TEST_CASE_FIXTURE(Desktop, "tic-tac-toe is won by keys and then played out against the computer") {
    RealWindow window(*this, "play tictactoe --preset two-players");
    for (const Key key :
         {Key::enter, Key::up, Key::enter, Key::left, Key::enter, Key::down, Key::enter, Key::f3}) {
        window.press(key);
    }
    window.click("confirm/yes");
    window.expect_text("tictactoe/value/2,2", "wins");
    CHECK(window.text("tictactoe/moves/2,2") == "1");
    for (const Key key : {Key::down, Key::right, Key::right, Key::enter}) {
        window.press(key);
    }
    window.expect_status("won");
    CHECK(window.text("message") == "O wins!");
    CHECK(window.text("tictactoe/score/O") == "1");

    window.click("setup");
    window.click("preset/computer");
    window.press(Key::enter);
    window.expect_status("playing");
    while (window.map().status == "playing") {
        const std::string cell = window.showing("tictactoe/cell/", "").front();
        window.click(cell);
        window.expect_text(cell, "O");
    }
    CHECK(window.sees("message"));
}

}  // namespace noripan::test
