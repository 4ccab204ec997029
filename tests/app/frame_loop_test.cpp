#include <future>

#include "games/mines/rules/game.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

int frames_in(Headless& window, Millis time) {
    window.wait(100ms);
    const int before = window.host().frames_presented;
    window.wait(time);
    return window.host().frames_presented - before;
}

}  // namespace

TEST_CASE("the loop sleeps when nothing can change and wakes once a second for the clock") {
    Headless window("play mines --preset expert");
    CHECK(frames_in(window, 10s) == 0);
    window.click(mines_cell({5, 5}));
    CHECK(frames_in(window, 10s) == 10);
    CHECK(window.text("mines/clock") == "0 s");
    window.settle();
    CHECK(window.text("mines/clock") == "10 s");
}

TEST_CASE("the setting and the inspector each keep it drawing at the display's rate") {
    Headless window("play tictactoe --preset two-players");
    SUBCASE("setting") {
        window.click("nav/settings");
        window.click("settings/draw-always");
    }
    SUBCASE("inspector") {
        window.press(Key::f12);
    }
    CHECK(frames_in(window, 1s) == 60);
}

TEST_CASE("a click shows in the very next frame") {
    Headless window("play mines");
    const int before = window.host().frames_presented;
    window.send(ButtonChanged{Button::right, true, window.rect(mines_cell({2, 3})).centre()});
    CHECK(window.host().frames_presented == before + 1);
    CHECK(window.host().field.tiles[{2, 3}].symbol == static_cast<int>(mines::Face::flag));
}

TEST_CASE("clicks that arrive within one frame all land where they were made") {
    Headless window("play baseball");
    std::vector<InputEvent> events;
    for (const char* id :
         {"baseball/key/1", "baseball/key/1", "baseball/key/7", "baseball/pitch"}) {
        for (const bool down : {true, false}) {
            events.push_back(
                {ButtonChanged{Button::left, down, window.rect(id).centre()}, window.host().time});
        }
    }
    window.app().frame(events);
    window.settle();
    CHECK(window.text("baseball/row/1").starts_with("117 "));
}

TEST_CASE("the frame does not wait for the worker and a late answer is dropped") {
    Headless window("play tictactoe --preset computer");
    window.worker_stalled = true;
    window.click("tictactoe/cell/1,1");
    CHECK(window.text("tictactoe/cell/1,1") == "O");
    window.click("new");
    window.worker_stalled = false;
    window.settle();
    CHECK(window.showing("tictactoe/cell/", "").size() == 9);
}

TEST_CASE("a threaded worker answers through its mailbox") {
    std::promise<void> woken;
    app::Worker worker(app::Worker::Mode::threaded, [&] { woken.set_value(); });
    worker.submit([] { return app::Worker::Answers{Undo{}}; });
    woken.get_future().wait();
    CHECK(std::holds_alternative<Undo>(worker.take_answers().at(0)));
}

}  // namespace noripan::test
