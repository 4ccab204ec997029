#include <thread>

#include <fmt/format.h>

#include "base/random.hpp"
#include "support/check.hpp"
#include "support/real_window.hpp"
#include "support/sweep.hpp"

namespace noripan::test::stress {

using namespace std::chrono_literals;

constexpr std::array games{"mines --preset expert", "baseball", "ladder --preset classic",
                           "tictactoe", "omok --preset analysis"};

void click_somewhere(Desktop& desktop, Random& random, Rect area) {
    desktop.move_pointer(area.at(static_cast<float>(random.below(100)) / 100,
                                 static_cast<float>(random.below(100)) / 100));
    const Button button = random.below(4) > 0 ? Button::left : Button::right;
    desktop.button(button, true);
    desktop.button(button, false);
}

/// Whatever page it is on, it still takes keys and clicks, and has written no complaint.
void check_alive(Desktop& desktop, RealWindow& window) {
    desktop.resize({1000, 700});
    window.expect("Omok's page", [&] {
        // The clicks may have opened a room, which no key leaves.
        for (const char* id : {"confirm/yes", "room/leave"}) {
            if (window.sees(id)) {
                window.click(id);
                return false;
            }
        }
        window.press(Key::escape);
        window.press(Key{'5'}, {.ctrl = true});
        return window.map().game == "omok" && window.sees("new") &&
               window.rect("new").right() > 950;
    });
    // Not through the window, whose last map need not be a settled one.
    desktop.key(Key{'q'}, {.ctrl = true});
    CHECK(window.process().wait() == 0);
    CHECK(window.output() == "");
}

TEST_CASE_FIXTURE(Desktop,
                  "it outlasts random clicks, keys and resizes" * doctest::test_suite("sweeps")) {
    constexpr std::array keys{Key::enter, Key::space, Key::escape, Key::tab, Key::backspace,
                              Key::left,  Key::down,  Key::f2,     Key::f3,  Key::f9,
                              Key::f12,   Key{'h'},   Key{'1'},    Key{'2'}, Key{'3'}};
    for (int run = 0; run < sweep_size(5, 25); ++run) {
        CAPTURE(run);
        Random random("stress", run);
        RealWindow window(*this, fmt::format("play {} --seed {}", games[run % games.size()], run));
        for (int step = 0; step < sweep_size(60, 200); ++step) {
            const auto [width, height] = window_size();
            if (const int roll = random.below(10); roll < 6) {
                click_somewhere(*this, random,
                                {0, 0, static_cast<float>(width), static_cast<float>(height)});
            } else if (roll < 8) {
                key(random.pick(keys), {});
            } else {
                resize({640 + random.below(600), 480 + random.below(400)});
            }
            std::this_thread::sleep_for(Millis(random.below(15)));
        }
        check_alive(*this, window);
    }
}

TEST_CASE_FIXTURE(Desktop,
                  "it outlasts shrinking just after a click" * doctest::test_suite("sweeps")) {
    Random random("shrinks");
    RealWindow window(*this, "play omok --preset analysis --size 1100x880");
    for (int round = 0; round < sweep_size(30, 300); ++round) {
        resize({1100, 880});
        std::this_thread::sleep_for(60ms);
        click_somewhere(*this, random, {300, 200, 400, 500});
        std::this_thread::sleep_for(Millis(random.below(50)));
        resize({944, 495});
        std::this_thread::sleep_for(20ms);
    }
    check_alive(*this, window);
}

/// Clicks about, and compares what is on screen with the same drawn anew.
bool redraws_agree(Desktop& desktop, int run, Millis stillness) {
    Random random("redraws", run);
    // Omok's overlay and its analysis board change as they think.
    const bool is_omok = run % 5 == 4;
    RealWindow window(desktop, fmt::format("play {} --seed {} --size 900x620 {}",
                                           is_omok ? "omok" : games[run % 5], run,
                                           run % 2 == 0 && !is_omok ? "--reveal" : "--scale 1.25"));
    int compared = 0;
    for (int step = 0; step < 40 && compared < sweep_size(3, 8); ++step) {
        click_somewhere(desktop, random, {200, 120, 600, 400});
        std::vector<std::uint32_t> partial;
        window.expect("a still picture", [&] {
            std::this_thread::sleep_for(stillness);
            return std::exchange(partial, desktop.screenshot()) == partial;
        });
        const long frame = window.map().frame;
        desktop.have_redrawn();
        const std::vector<std::uint32_t> full = desktop.screenshot();
        // A frame's map is written after its picture is shown.
        std::this_thread::sleep_for(stillness / 2);
        // Unless a clock has ticked, or an answer has come, meanwhile.
        if (window.settle(); window.map().frame == frame) {
            if (partial != full) {
                return false;
            }
            ++compared;
        }
    }
    return compared > 0;
}

TEST_CASE_FIXTURE(Desktop, "a partial redraw equals a full one" * doctest::test_suite("sweeps")) {
    for (int run = 0; run < sweep_size(5, 20); ++run) {
        CAPTURE(run);
        // On a busy machine a click can land between the two pictures. A fault in drawing comes
        // again with the same clicks, however long the wait.
        const bool agreed = redraws_agree(*this, run, 60ms);
        CHECK((agreed || redraws_agree(*this, run, 400ms)));
    }
}

TEST_CASE_FIXTURE(Desktop, "OpenGL 3.1 is enough") {
    RealWindow window(*this, "play mines --seed a",
                      {"MESA_GL_VERSION_OVERRIDE=3.1", "MESA_GLSL_VERSION_OVERRIDE=140"});
    const Colour covered = window.colour_in(mines_cell({4, 4}), 0.2F, 0.5F);
    window.click(mines_cell({4, 4}));
    window.expect("an open cell", [&] {
        return window.colour_in(mines_cell({4, 4}), 0.2F, 0.5F) != covered;
    });
}

}  // namespace noripan::test::stress
