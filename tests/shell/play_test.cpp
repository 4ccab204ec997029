#include <fmt/format.h>

#include "games/mines/rules/game.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {

TEST_CASE("with the overlays off the screen does not depend on the secret") {
    const auto screen_of = [](std::string_view arguments) {
        Headless window(arguments);
        window.press(Key::f3);
        window.press(Key::f3);
        std::string all;
        for (const auto& widget : window.app().screen().widgets) {
            all += widget.id + widget.text;
        }
        return all;
    };
    CHECK(screen_of("play baseball --seed a") == screen_of("play baseball --seed b"));

    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({5, 5}));
    const auto covered = window.showing("mines/cell/", "");
    CHECK(covered.size() > 99);
    for (const std::string& id : covered) {
        const Tile tile = window.host().field.tiles[*parse_cell(id.substr(id.rfind('/') + 1))];
        CHECK(tile.symbol == static_cast<int>(mines::Face::covered));
    }
}

TEST_CASE("the reveal overlay says when the mines are not laid yet") {
    const Headless window("play mines --reveal");
    CHECK_CONTAINS(window.text("message"), "not laid yet");
    CHECK(window.assisted());
}

TEST_CASE("a right press that slides to its number and chords is one flag and one chord") {
    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({5, 5}));
    window.press(Key::f3);
    const std::string mine = window.showing("mines/cell/", "*").front();
    window.press(Key::f3);
    const auto& match = match_of<mines::Game>(window.state());
    const std::size_t moves = match.played().size();
    window.hold(mine, Button::right);
    CHECK(window.text(mine) == "F");
    window.hold(mines_cell({5, 5}), Button::left);
    window.release(Button::left);
    window.release(Button::right);
    CHECK(match.played().size() == moves + 1);
    CHECK_CONTAINS(window.text("message"), "Nothing is left to open");
}

TEST_CASE("a press on a button that is released over the board opens nothing") {
    Headless window("play mines");
    window.hold("preset/hard", Button::left);
    window.send(ButtonChanged{Button::left, false, window.rect(mines_cell({3, 3})).centre()});
    window.settle();
    CHECK(window.showing("mines/cell/", "").size() == 100);
}

TEST_CASE("the last Expert cell opens at every scale") {
    for (const std::string_view scale : {"1", "1.5", "2"}) {
        Headless window(
            fmt::format("play mines --preset expert --size 1900x1200 --scale {}", scale));
        window.click(mines_cell({29, 15}));
        CHECK(window.text(mines_cell({29, 15})) == "0");
    }
}

TEST_CASE("a custom board is typed in and a refused one keeps the text") {
    Headless window("play mines --preset custom");
    window.click("setup");
    window.click("mines/custom/width");
    for (const char* number : {"9", "９", "81"}) {
        window.type(number);
        window.press(Key::tab);
    }
    window.press(Key::enter);
    CHECK_CONTAINS(window.text("message"), "the most is 80");
    CHECK(window.text("mines/custom/mines") == "81");

    window.click("mines/custom/mines");
    window.type("80");
    window.press(Key::enter);
    CHECK(window.status() == Status::playing);
    window.click(mines_cell({8, 8}));
    CHECK(window.status() == Status::won);
}

TEST_CASE("Enter in the custom form plays no move, and its error goes with the card") {
    Headless window("play mines --preset custom");
    const auto submit_mines = [&](std::string_view mines) {
        if (!window.sees("setup/start")) {
            window.click("setup");
        }
        window.click("mines/custom/mines");
        window.type(mines);
        window.press(Key::enter);
    };
    submit_mines("30");
    CHECK(window.text("mines/left") == "30");
    CHECK(window.text(mines_cell({0, 0})).empty());
    submit_mines("280");
    CHECK_CONTAINS(window.text("message"), "the most is 279");
    submit_mines("x");
    CHECK_CONTAINS(window.text("message"), "whole numbers");
    window.press(Key::escape);
    CHECK_FALSE(window.sees("message"));
}

TEST_CASE("reading another game's help leaves the game in play alone") {
    Headless window("play mines");
    window.press(Key::f1);
    window.click("help/ladder");
    CHECK_CONTAINS(window.text("help/rules"), "rung");
    window.press(Key::escape);
    CHECK(window.sees("mines/left"));
}

TEST_CASE("a board too large for the window scrolls after the cursor") {
    Headless window("play mines --preset 255x255/9000");
    CHECK_FALSE(window.sees(mines_cell({254, 0})));
    window.press(Key::end);
    window.press(Key::space);
    CHECK(window.text(mines_cell({254, 0})) == "F");
    window.click(mines_cell({250, 3}), Button::right);
    CHECK(window.text(mines_cell({250, 3})) == "F");
}

TEST_CASE("a repeated digit is named and the text stays and no try is used") {
    Headless window("play baseball --preset four");
    window.type("1123");
    window.press(Key::enter);
    CHECK(window.text("message").starts_with("1 is repeated"));
    CHECK(window.text("baseball/entry") == "1123");
    CHECK(window.text("baseball/tries-left") == "10");
}

TEST_CASE("digits and Enter reach the guess after a click on another control") {
    Headless window("play baseball");
    window.click("overlay/reveal");
    window.type("１ 1");
    window.host().copied = " 1\n";
    window.press(Key{'v'}, {.ctrl = true});
    window.press(Key::enter);
    CHECK(window.text("baseball/row/1").starts_with("111 "));
    CHECK(window.sees("baseball/answer"));
}

TEST_CASE("the ladder's operations work from the window") {
    Headless window("play ladder --preset classic");
    window.click("ladder/gap/0,0");
    window.click("ladder/gap/1,0");
    window.click("ladder/analyze");
    CHECK_CONTAINS(window.text("message"), "false");
    CHECK(window.sees("ladder/clash/0,0"));
    window.click("ladder/name/0");
    CHECK_CONTAINS(window.text("message"), "cannot be traced");

    window.click("ladder/gap/1,0");
    CHECK_CONTAINS(window.text("message"), "true");
    window.click("ladder/display");
    window.click("ladder/copy");
    CHECK(window.host().copied.starts_with("|---|\\-\\|   |   |\n"));
    window.click("ladder/reset");
    CHECK(window.showing("ladder/gap/", "").size() == 20);
    window.click("ladder/random-fill");
    CHECK(window.showing("ladder/gap/", "").size() < 20);
}

TEST_CASE("the computer can take the first move") {
    Headless window("play tictactoe --panel open --preset computer");
    window.start_with({"tictactoe/side/X"});
    CHECK(window.showing("tictactoe/cell/", "O").size() == 1);
    CHECK(window.text("prompt") == "Your move (X)");
}

TEST_CASE("Tab reaches the controls and Escape returns to the board") {
    Headless window("play tictactoe --preset two-players");
    window.press(Key::tab);
    CHECK(window.text("focus") == "nav/today");
    window.press(Key::tab);
    window.press(Key::enter);
    CHECK(current_table(window.state()).game()->id == "mines");
    window.press(Key::escape);
    window.press(Key::space);
    CHECK(window.text(mines_cell({0, 0})) == "F");
}

}  // namespace noripan::test
