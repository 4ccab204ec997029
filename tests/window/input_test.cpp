#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/real_window.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

void click_in_a_burst(Desktop& desktop, const RealWindow& window,
                      const std::vector<std::string>& ids, Button button) {
    for (const std::string& id : ids) {
        desktop.move_pointer(window.rect(id).centre());
        desktop.button(button, true);
        desktop.button(button, false);
        std::this_thread::sleep_for(10ms);
    }
}

void check_refuses_to_start(const std::vector<std::string>& environment, std::string_view cause) {
    const Scratch scratch;
    std::vector<std::string> variables{"HOME=" + scratch.path("home"),
                                       "ASAN_OPTIONS=detect_leaks=0"};
    variables.insert(variables.end(), environment.begin(), environment.end());
    CHECK(Process({program_path()}, variables, scratch.path("log")).wait() == 1);
    const std::string said = *read_file(scratch.path("log"));
    CHECK_CONTAINS(said, cause);
    CHECK(std::ranges::count(said, '\n') == 1);
}

}  // namespace

TEST_CASE_FIXTURE(Desktop, "of 200 clicks on a board 10 ms apart none is lost or misplaced") {
    RealWindow window(*this, "play mines --preset expert");
    std::vector<std::string> cells(200);
    for (int i = 0; i < 200; ++i) {
        cells[i] = mines_cell(GridSize{30, 16}.cell_at(i * 7 % 480));
    }
    click_in_a_burst(*this, window, cells, Button::right);
    window.expect_text("mines/left", "-101");
    std::ranges::sort(cells);
    CHECK(window.showing("mines/cell/", "F") == cells);
}

TEST_CASE_FIXTURE(Desktop, "of 200 clicks on the keypad 10 ms apart none is lost or misplaced") {
    RealWindow window(*this, "play baseball --size 700x1480 --scale 0.75");
    std::vector<std::string> keys;
    std::vector<std::string> guesses;
    for (int i = 0; i < 50; ++i) {
        // A repeated digit, so that no guess can end the game.
        guesses.push_back(fmt::format("{0}{0}{1}", i % 10, i / 10));
        for (const char digit : guesses.back()) {
            keys.push_back(fmt::format("baseball/key/{}", digit));
        }
        keys.emplace_back("baseball/pitch");
    }
    click_in_a_burst(*this, window, keys, Button::left);
    window.expect("the last try", [&] { return window.sees("baseball/row/50"); });
    for (int number = 50; number > 0; --number) {
        const std::string row = fmt::format("baseball/row/{}", number);
        window.expect(row, [&] {
            if (!window.sees(row)) {
                window.press(Key::up);
            }
            return window.sees(row);
        });
        CHECK(window.text(row).starts_with(guesses[number - 1]));
    }
}

TEST_CASE_FIXTURE(Desktop, "shortcuts choose a game, open the inspector and quit") {
    RealWindow window(*this, "");
    window.press(Key{'2'}, {.ctrl = true});
    window.expect("baseball", [&] { return window.map().game == "baseball"; });
    window.press(Key::f12);
    window.expect("the inspector", [&] { return window.sees("inspector/secret"); });
    CHECK(window.text("baseball/entry").empty());
    CHECK(window.map().assisted);
    key(Key{'q'}, {.ctrl = true});
    CHECK(window.process().wait() == 0);
    CHECK(window.output().empty());
}

TEST_CASE("without a display there is one clear line and status 1") {
    check_refuses_to_start({}, "no display");
}

TEST_CASE_FIXTURE(Desktop,
                  "without OpenGL 3.1 there is one line, which says what helps, and status 1") {
    check_refuses_to_start({"DISPLAY=" + display_name(), "MESA_GL_VERSION_OVERRIDE=2.1"},
                           "opengl32.dll");
}

}  // namespace noripan::test
