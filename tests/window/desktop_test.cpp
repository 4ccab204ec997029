#include "os/files.hpp"
#include "support/check.hpp"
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

TEST_CASE_FIXTURE(Desktop, "a window that shrinks is drawn where its controls are") {
    RealWindow window(*this, "play tictactoe");
    resize({900, 600});
    window.expect("the new size", [&] { return window.rect("new").right() < 900; });
    CHECK(window.colour_in("new", 0.05F, 0.5F) == ui::theme_of(ui::ThemeChoice::dark).accent);
}

TEST_CASE_FIXTURE(Desktop, "it plays on when the desktop refuses the full screen") {
    RealWindow window(*this, "play tictactoe");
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
    RealWindow window(*this, "play tictactoe",
                      {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + heard});
    CHECK_FALSE(read_file(heard));
    window.click("tictactoe/cell/1,1");
    window.expect("a sound", [&] {
        const auto samples = read_file(heard);
        return samples && samples->find_first_not_of('\0') != std::string::npos;
    });
}

TEST_CASE_FIXTURE(Desktop, "without an audio device it plays on and says nothing") {
    RealWindow window(*this, "play tictactoe");
    window.click("tictactoe/cell/1,1");
    window.expect_text("tictactoe/cell/1,1", "O");
    window.press(Key{'q'}, {.ctrl = true});
    CHECK(window.process().wait() == 0);
    CHECK_FALSE(contains(window.output(), "audio"));
}

}  // namespace
}  // namespace noripan::test
