#include <thread>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/portal.hpp"
#include "support/real_window.hpp"
#include "toolkit/paint/theme.hpp"

// What the program takes from the desktop around it.

namespace noripan::test {
namespace {

TEST_CASE_FIXTURE(Desktop, "the window opens at the desktop's scale") {
    const Scratch home;
    home.write(".Xdefaults", "Xft.dpi: 192\n");
    const float usual = RealWindow(*this, "play mines").rect("new").height;
    const RealWindow window(*this, "play mines", {"HOME=" + home.path("")});
    CHECK(window.rect("new").height == 2 * usual);
    CHECK(window.rect("new").right() > 2000);
}

TEST_CASE_FIXTURE(Desktop, "the theme follows the desktop's, until the player chooses one") {
    FakePortal portal("");
    RealWindow window(*this, "play tictactoe --preset two-players", {portal.bus.variable()});
    const auto expect_theme = [&](ui::ThemeChoice theme) {
        focus(false);
        focus(true);
        window.expect("the theme", [&] {
            return window.colour_in("nav/omok", 0.02F, 0.5F) == ui::theme_of(theme).side;
        });
    };
    expect_theme(ui::ThemeChoice::light);
    portal.colour_scheme = 1;
    expect_theme(ui::ThemeChoice::dark);
    window.click("nav/settings");
    window.expect("the settings", [&] { return window.sees("settings/theme/light"); });
    window.click("settings/theme/light");
    expect_theme(ui::ThemeChoice::light);
}

TEST_CASE_FIXTURE(Desktop, "a game is saved where the desktop's portal says") {
    const Scratch scratch;
    const FakePortal portal("file://" + scratch.path("%ED%95%9C%20%ED%8C%90"));
    const Process program(
        {program_path(), "play", "tictactoe", "--theme", "dark", "--data-dir",
         scratch.path("data")},
        {"DISPLAY=" + display_name(), portal.bus.variable(), "ASAN_OPTIONS=detect_leaks=0"},
        scratch.path("log"));
    // With a UI map it would use its own page.
    wait_until("the file", [&] {
        focus(true);
        key(Key{'s'}, {.ctrl = true});
        std::this_thread::sleep_for(Millis(200));
        return file_exists(scratch.path("한 판.noripan"));
    });
    CHECK_CONTAINS(read_file(scratch.path("한 판.noripan")).value(), "tictactoe");
}

TEST_CASE_FIXTURE(Desktop, "under Weston at a scale of 2 it has every pixel, and takes clicks" *
                               doctest::test_suite("weston") * doctest::skip()) {
    const Scratch scratch;
    const std::string runtime = "XDG_RUNTIME_DIR=" + scratch.path("");
    const Process weston(
        {"weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
         "--no-config", "--scale=2", "--width=1000", "--height=700", "--socket=wayland"},
        {"DISPLAY=" + display_name(), runtime}, scratch.path("log"));
    wait_until("Weston",
               [&] { return file_exists(scratch.path("wayland")) && window_size().width == 2000; });
    RealWindow window(*this, "play tictactoe --preset two-players",
                      {"WAYLAND_DISPLAY=wayland", "WAYLAND_DEBUG=client", runtime});
    window.expect("the whole screen", [&] { return window.rect("new").right() > 1950; });
    CHECK(window.rect("new").height == 2 * ui::size::control);
    CHECK_CONTAINS(window.output(), R"(set_app_id("org.noripan.Noripan"))");
    for (const char* cell : {"0,0", "0,1", "1,0", "1,1", "2,0"}) {
        window.click(std::string("tictactoe/cell/") + cell);
    }
    window.expect_status("won");
    // An edge goes from one colour to the other between two pixels.
    window.click("again");
    window.expect_status("playing");
    const Point edge = window.rect("new").at(0, 0.5F);
    const ui::Theme& dark = ui::theme_of(ui::ThemeChoice::dark);
    window.expect("a sharp edge", [&] {
        return colour_at(edge + Point{1, 0}) == dark.accent &&
               colour_at(edge - Point{2, 0}) == dark.background;
    });
}

TEST_CASE_FIXTURE(Desktop, "a window that shrinks is drawn where its controls are") {
    RealWindow window(*this, "play tictactoe --preset two-players");
    resize({900, 600});
    window.expect("the new size", [&] { return window.rect("new").right() < 900; });
    CHECK(window.colour_in("new", 0.05F, 0.5F) == ui::theme_of(ui::ThemeChoice::dark).accent);
}

TEST_CASE_FIXTURE(Desktop, "it keeps up with a corner that is dragged inwards") {
    RealWindow window(*this, "play mines --preset expert");
    for (int step = 0; step <= 40; ++step) {
        resize({1100 - 6 * step, 740 - 5 * step});
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
    }
    window.expect("the last size", [&] { return window.rect("new").right() < 860; });
    window.click(mines_cell({5, 5}));
    window.expect_text(mines_cell({5, 5}), "0");
}

TEST_CASE_FIXTURE(Desktop, "a window that is shown whole, as by a graphics card, keeps its frame") {
    RealWindow window(*this, "play tictactoe --preset two-players --size 640x480",
                      {"SDL_VIDEO_X11_FORCE_EGL=1", "GALLIUM_DRIVER=softpipe"});
    window.click("tictactoe/cell/1,1");
    window.expect_text("tictactoe/cell/1,1", "O");
    CHECK(window.colour_in("new", 0.05F, 0.5F) == ui::theme_of(ui::ThemeChoice::dark).accent);
}

TEST_CASE_FIXTURE(Desktop, "it plays on when the desktop refuses the full screen") {
    RealWindow window(*this, "play tictactoe --preset two-players");
    window.press(Key::f11);
    for (const std::string game : {"mines", "omok"}) {
        // SDL hides the window for a moment, which can lose a click.
        window.expect(game, [&] {
            window.click("nav/" + game);
            return window.map().game == game;
        });
    }
}

TEST_CASE_FIXTURE(Desktop, "a move reaches the audio device, which is not opened before") {
    const Scratch scratch;
    const std::string heard = scratch.path("heard");
    RealWindow window(*this, "play tictactoe --preset two-players",
                      {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + heard});
    CHECK_FALSE(read_file(heard));
    window.click("tictactoe/cell/1,1");
    window.expect("a sound", [&] {
        const auto samples = read_file(heard);
        return samples && samples->find_first_not_of('\0') != std::string::npos;
    });
}

TEST_CASE_FIXTURE(Desktop, "without an audio device it plays on and says nothing") {
    RealWindow window(*this, "play tictactoe --preset two-players");
    window.click("tictactoe/cell/1,1");
    window.expect_text("tictactoe/cell/1,1", "O");
    window.press(Key{'q'}, {.ctrl = true});
    CHECK(window.process().wait() == 0);
    CHECK_FALSE(contains(window.output(), "audio"));
}

}  // namespace
}  // namespace noripan::test
