#include "games/ladder/view/drawing_lots.hpp"
#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a presentation has no bars, and a clicker reveals one after another") {
    Headless window("play ladder");
    start_draw(window, "a,b,c", "order");
    window.click("ladder/present");
    CHECK_FALSE(window.sees("new"));
    CHECK(window.showing("ladder/result/", "?").size() == 3);

    window.send(KeyPressed{Key::page_down});
    window.wait(Millis(1500));
    CHECK(window.app().screen().animating);
    CHECK(window.host().last_sound != Sound::win);
    window.settle();
    CHECK(window.text("ladder/arrival").starts_with("a → No. "));
    CHECK(window.host().last_sound == Sound::win);
    window.press(Key::space);
    window.press(Key::space);
    CHECK(window.text("ladder/arrival").starts_with("c → "));

    window.press(Key::space);
    const float first = window.rect("ladder/board/turn").y;
    window.press(Key::space);
    CHECK(window.rect("ladder/board/turn").y > first);
    window.press(Key::escape);
    CHECK(window.sees("new"));
    CHECK(window.status() == Status::done);
}

TEST_CASE("the board has every prize, and stray keys change nothing") {
    for (const std::string results : {"Cake,Tea,No,No,No,No", "Cake,Cake,Cake,Tea,Tea,Tea"}) {
        Headless window("play ladder");
        paste_names(window, "a,b,c,d,e,f");
        window.click("ladder/stakes/own");
        window.click("ladder/results");
        window.type(results);
        window.click("ladder/start");
        window.click("ladder/present");
        window.press(Key::space);
        window.press(Key::f3);
        window.press(Key{'n'}, {.ctrl = true});
        CHECK(window.showing("ladder/result/", "?").size() == 5);
        window.press(Key::end);
        CHECK(window.text("ladder/board/0") == "Cake");
        CHECK(window.text("ladder/board/1") == "Tea");
        CHECK_FALSE(window.assisted());
    }
}

TEST_CASE("thirty people fit a projector in letters of 28 pixels, whatever is at stake") {
    for (const std::string stakes : {"teams", "order", "pay"}) {
        CAPTURE(stakes);
        Headless window("play ladder --lang ko --size 1024x768");
        start_draw(window, pupils(30), stakes);
        window.click("ladder/present");
        window.click("ladder/trace-all");
        int names = 0;
        for (int i = 0; i < 30; ++i) {
            for (const std::string& id :
                 window.showing("ladder/board/", fmt::format("학생{}", i))) {
                CHECK(window.rect(id).height >= 28);
                CHECK(window.rect(id).bottom() < window.rect("ladder/leave").y);
                ++names;
            }
        }
        CHECK(names == (stakes == "pay" ? 1 : 30));
        CHECK(window.app().screen().cut_short.empty());
    }
}

TEST_CASE("the result board goes to the clipboard as a picture and as text") {
    Headless window("play ladder");
    start_draw(window, "a,b,c,d", "teams");
    window.click("ladder/present");
    window.click("ladder/trace-all");
    window.click("ladder/copy-picture");
    CHECK(window.host().copied_picture.value().size() == GridSize{1600, 1000});
    window.click("ladder/copy");
    CHECK_CONTAINS(window.host().copied,
                   fmt::format("\nTeam 2: {}, {}\n", window.text("ladder/board/1/0"),
                               window.text("ladder/board/1/1")));
}

TEST_CASE("the seal's page verifies a saved draw, and leaves the open one alone") {
    const Scratch scratch;
    Headless window("play ladder");
    start_draw(window, "a,b,c");
    window.click("ladder/trace-all");
    window.press(Key{'s'}, {.ctrl = true});
    window.type(scratch.path("draw.noripan"));
    window.press(Key::enter);
    const std::string seal = window.text("ladder/seal");
    const auto verdict_on = [&](const std::string& path) {
        window.click("ladder/seal/open");
        window.type(path);
        window.press(Key::enter);
        return window.text("message");
    };
    window.click("ladder/about-seal");
    CHECK(verdict_on(scratch.path("draw.noripan")) == "The saved draw matches the seal.");
    CHECK_CONTAINS(verdict_on(copy_of(scratch, "ladder-draw.noripan")), "does not match");
    CHECK_CONTAINS(verdict_on(copy_of(scratch, "omok.noripan")), "no sealed draw");
    window.press(Key::escape);
    CHECK(window.text("ladder/seal") == seal);
}

}  // namespace noripan::test
