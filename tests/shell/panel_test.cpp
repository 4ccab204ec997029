#include <fmt/format.h>

#include "games/mines/playing.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

TEST_CASE("with the panel closed, Expert's cells are 33 pixels at the default size") {
    const Headless window("play mines --preset expert --panel closed");
    CHECK(window.rect(mines_cell({29, 15})).width >= 33);
    CHECK_FALSE(window.sees("panel"));
    CHECK(window.sees("overlay/inspector"));
}

TEST_CASE("the choice of the panel is kept, but not that of --panel") {
    const Scratch scratch;
    const std::string folder = "--data-dir " + scratch.path("data");
    CHECK_FALSE(Headless(folder + " --panel open").state().settings.panel_open);
    {
        Headless window(folder + " --panel closed");
        CHECK_FALSE(window.state().settings.panel_open);
        window.press(Key::f9);
        CHECK(window.sees("panel"));
    }
    CHECK(Headless(folder).state().settings.panel_open);
}

TEST_CASE("the inspector opens the panel for as long as it is on") {
    Headless window("play tictactoe --preset two-players --panel closed");
    window.click("overlay/inspector");
    CHECK(window.sees("inspector/setup"));
    window.click("overlay/inspector");
    CHECK_FALSE(window.sees("panel"));
    window.click("overlay/inspector");
    window.click("panel");
    CHECK_FALSE(window.sees("inspector/setup"));
}

TEST_CASE("after a restart the zoom is as it was, and the clock waits for the player") {
    const Scratch scratch;
    const std::string arguments = "play mines --data-dir " + scratch.path("data");
    float zoomed = 0;
    {
        Headless window(arguments + " --preset expert");
        const float fitted = window.rect(mines_cell({1, 1})).width;
        window.press(Key{'-'});
        zoomed = window.rect(mines_cell({1, 1})).width;
        REQUIRE(zoomed < fitted);
        window.press(Key::f2);
        CHECK(window.rect(mines_cell({1, 1})).width == zoomed);
        window.click(mines_cell({10, 8}));
        window.wait(3s);
        window.settle();
    }
    Headless window(arguments);
    window.wait(20s);
    window.click("resume");
    CHECK(window.rect(mines_cell({1, 1})).width == zoomed);
    CHECK(window.text("mines/clock") == "3 s");
    window.click(window.showing("mines/cell/", "").front(), Button::right);
    window.wait(2s);
    window.settle();
    CHECK(window.text("mines/clock") == "5 s");
}

TEST_CASE("one keypad types a guess and takes the memo") {
    Headless window("play baseball --preset duel");
    window.type("123");
    window.press(Key::enter);
    CHECK(window.text("baseball/second/goal") == "Finding your secret");
    window.click("baseball/key/4");
    window.click("baseball/memo/5");
    window.click("baseball/memo");
    window.click("baseball/key/5");
    CHECK(window.text("baseball/entry") == "4");
    CHECK(window.text("baseball/memo/5") == "In");
}

TEST_CASE("a maximised window is remembered, and so is the size that it had before") {
    const Scratch scratch;
    {
        Headless window("--size 900x700 --data-dir " + scratch.path("data"));
        window.host().maximised = true;
        window.host().window = {1920, 1050};
        window.settle();
    }
    const store::Preferences kept = store::Store(scratch.path("data")).load().preferences;
    CHECK(kept.maximised);
    CHECK(kept.window == GridSize{900, 700});
}

}  // namespace noripan::test
