#include <fmt/format.h>

#include "games/mines/replay_files.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

/// The board of `Tape`, with the left button down on its opening.
void press_small_board(Headless& window) {
    window.host().copied = "05 03 00 02 03 00 04 02";
    window.press(Key{'v'}, {.ctrl = true});
    window.hold(mines_cell({0, 0}), Button::left);
}

}  // namespace

TEST_CASE("the 1.5 click sets one flag and chords once, and the figures say so") {
    Headless window("play mines --panel open");
    press_small_board(window);
    const Instant start = window.host().time;
    window.release(Button::left);
    window.click(mines_cell({4, 0}));
    window.hold(mines_cell({3, 0}), Button::right);
    CHECK(window.text(mines_cell({3, 0})) == "F");
    window.hold(mines_cell({4, 0}), Button::left);
    CHECK(window.status() == Status::playing);
    window.host().time = start + 1500ms;
    window.release(Button::left);
    window.release(Button::right);
    CHECK(window.status() == Status::won);
    CHECK(window.text("mines/figures/time") == "1.500");
    CHECK(window.text("mines/figures/speed") == "2.00");
    CHECK(window.text("mines/figures/ioe") == "0.75");

    window.click("nav/records");
    CHECK_FALSE(window.sees("records/row/1"));
}

TEST_CASE("a chord on a zero opens the cell that a flag kept shut") {
    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({6, 5}), Button::right);
    window.click(mines_cell({5, 5}));
    window.click(mines_cell({6, 5}), Button::right);
    CHECK(window.text(mines_cell({6, 5})) == "");
    window.click(mines_cell({5, 5}), Button::middle);
    CHECK(window.text(mines_cell({6, 5})) != "");
}

TEST_CASE("the last Expert cell opens at every scale") {
    for (const char* scale : {"1", "1.5", "2"}) {
        Headless window(
            fmt::format("play mines --preset expert --size 1900x1060 --scale {}", scale));
        window.click(mines_cell({29, 15}));
        CHECK(window.text(mines_cell({29, 15})) == "0");
    }
}

TEST_CASE("zooming keeps the flags, and the cursor stays in view") {
    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({1, 0}), Button::right);
    window.click(mines_cell({2, 0}), Button::right);
    window.click(mines_cell({0, 0}), Button::right);
    const float width = window.rect(mines_cell({0, 0})).width;
    window.send(WheelTurned{{0, 4}, {.ctrl = true}});
    window.settle();
    CHECK(window.rect(mines_cell({1, 0})).width > 2 * width);
    CHECK(window.showing("mines/cell/", "F").size() == 3);
    CHECK(window.text("mines/left") == "96");

    CHECK_FALSE(window.sees(mines_cell({29, 0})));
    window.press(Key::end);
    CHECK(window.sees(mines_cell({29, 0})));
    window.press(Key{'0'});
    CHECK(window.rect(mines_cell({0, 0})).width == width);
}

TEST_CASE("a middle chord may slip on a board that scrolls") {
    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({6, 5}), Button::right);
    window.click(mines_cell({5, 5}));
    window.click(mines_cell({6, 5}), Button::right);
    window.send(WheelTurned{{0, 4}, {.ctrl = true}});
    window.settle();
    window.hold(mines_cell({5, 5}), Button::middle);
    window.send(PointerMoved{window.rect(mines_cell({5, 5})).centre() + Point{16, 0}});
    window.release(Button::middle);
    CHECK(window.text(mines_cell({6, 5})) != "");
}

TEST_CASE("a press just beside the board opens the cell where it is released") {
    Headless window("play mines");
    const Rect cell = window.rect(mines_cell({0, 3}));
    window.send(ButtonChanged{Button::left, true, {cell.x - 5, cell.centre().y}});
    window.send(ButtonChanged{Button::left, false, cell.centre()});
    window.settle();
    CHECK(window.text(mines_cell({0, 3})) == "0");
}

TEST_CASE("R starts the same board again, as an assisted game") {
    Headless window("play mines --preset ranked");
    window.click(mines_cell({4, 4}));
    const auto zeros = window.showing("mines/cell/", "0");
    window.press(Key{'r'});
    CHECK(window.text(mines_cell({4, 4})) == "");
    CHECK(window.assisted());
    window.click(mines_cell({4, 4}));
    CHECK(window.showing("mines/cell/", "0") == zeros);
}

TEST_CASE("a dropped replay plays in real time and marks where it went wrong") {
    Tape tape;
    tape.events.resize(3);
    tape.click(mines::MouseEvent::left_down, mines::MouseEvent::left_up, {4, 2}, 9000);
    const Scratch scratch;
    Headless window("play mines");
    window.send(FileDropped{scratch.write("lost.avf", as_avf(tape))});
    window.settle();
    CHECK_CONTAINS(window.text("mines/imported"), "놀이");
    CHECK_CONTAINS(window.text("replay/mark/1"), "Needless guess, 50.0%");

    window.click("replay/start");
    window.send(KeyPressed{.key = Key::space});
    window.wait(8500ms);
    CHECK(window.status() == Status::playing);
    window.wait(1500ms);
    CHECK(window.status() == Status::lost);
}

TEST_CASE("a damaged replay leaves the game as it is") {
    const Scratch scratch;
    Headless window("play mines --preset expert");
    window.click(mines_cell({5, 5}));
    window.send(FileDropped{scratch.write("cut.evf", as_evf({}, 4).substr(0, 70))});
    window.settle();
    CHECK_CONTAINS(window.text("notice"), "EVF: The file is cut off.");
    CHECK(window.text(mines_cell({5, 5})) == "0");
}

}  // namespace noripan::test
