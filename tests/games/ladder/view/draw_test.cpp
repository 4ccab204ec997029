
#include <stb_image.h>

#include "games/ladder/view/drawing_lots.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

std::string saved_through(Headless& window, const std::string& button) {
    const Scratch scratch;
    window.click(button);
    window.type(scratch.path("file"));
    window.press(Key::enter);
    return *read_file(scratch.path("file"));
}

}  // namespace

TEST_CASE("thirty pasted names, one pays, and the outcome goes to a chat") {
    Headless window("play ladder --lang ko");
    start_draw(window, pupils(30));
    CHECK(window.showing("ladder/result/", "").size() == 30);
    CHECK(window.app().screen().cut_short.empty());
    const std::string seal = window.text("ladder/seal");

    window.click("ladder/name/7");
    CHECK(window.showing("ladder/result/", "").size() == 29);
    CHECK(window.text("message").starts_with("학생7 → "));
    window.click("ladder/trace-all");
    CHECK(window.status() == Status::done);
    CHECK(window.showing("ladder/result/", "쏜다!").size() == 1);
    const std::string payer = window.text("message");
    window.click("ladder/copy");
    CHECK(window.host().copied.starts_with("사다리타기 결과\n2030년 1월 1일 · 30명\n\n쏜다!: " +
                                           payer.substr(0, payer.find(' ')) + "\n통과: "));
    CHECK(window.host().copied.ends_with(seal + '\n'));
}

TEST_CASE("places are swapped by a drag or by two clicks, and undo does nothing") {
    Headless window("play ladder");
    start_draw(window, "a,b,c");
    window.hold("ladder/name/0", Button::left);
    window.send(ButtonChanged{Button::left, false, window.rect("ladder/name/2").centre()});
    window.click("ladder/swap");
    window.click("ladder/name/0");
    window.click("ladder/name/1");
    CHECK(window.text("ladder/name/0") + window.text("ladder/name/1") +
              window.text("ladder/name/2") ==
          "bca");
    window.click("ladder/swap");
    window.click("ladder/result/1");
    window.press(Key{'z'}, {.ctrl = true});
    CHECK_FALSE(window.text("ladder/result/1").empty());
    CHECK_FALSE(window.assisted());
}

TEST_CASE("a replay cannot reopen a draw, and the chances mark nothing") {
    Headless window("play ladder --panel open");
    start_draw(window, "a,b,c");
    window.press(Key::f4);
    window.click("ladder/trace-all");
    CHECK_FALSE(window.sees("ladder/warning"));
    window.click_in_menu("replay");
    window.click("replay/carry-on");
    CHECK(window.state().page == Page::replay);
}

TEST_CASE("a seed given before the names reaches the draw, which says so") {
    Headless window("play ladder --seed 7");
    start_draw(window, "a,b,c");
    CHECK_CONTAINS(window.text("ladder/warning"), "seed");
}

TEST_CASE("a trace can be skipped") {
    Headless window("play ladder");
    start_draw(window, "a,b");
    window.send(KeyPressed{Key::enter});
    CHECK(window.app().screen().animating);
    window.send(KeyPressed{Key::escape});
    CHECK_FALSE(window.app().screen().animating);
}

TEST_CASE("a redraw and an overlay show on screen and in every export, where text stays text") {
    Headless window("play ladder");
    start_draw(window, "=1+1\n%s##😀");
    CHECK_FALSE(window.sees("ladder/warning"));
    window.click("new");
    window.click("ladder/start");
    window.press(Key::f3);
    CHECK_CONTAINS(window.text("confirm"), "hidden results");
    window.click("confirm/yes");
    window.press(Key::f3);
    window.click("ladder/trace-all");
    window.click("ladder/copy");
    const std::string csv = saved_through(window, "ladder/csv");
    for (const std::string& shown : {window.text("ladder/warning"), window.host().copied, csv}) {
        CHECK_CONTAINS(shown, "draw 2 for this group");
        CHECK_CONTAINS(shown, "overlay");
    }
    CHECK_CONTAINS(csv, "\r\n'=1+1,");
    CHECK_CONTAINS(csv, "\r\n%s##😀,");

    const std::string png = saved_through(window, "ladder/png");
    GridSize size;
    CHECK(stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                static_cast<int>(png.size()), &size.width, &size.height,
                                nullptr) == 1);
    CHECK(size.width >= 960);
}

TEST_CASE("a new game opens the form, and other stakes for the same people are no redraw") {
    Headless window("play ladder");
    start_draw(window, "a,b,c,d", "order");
    window.click("ladder/trace-all");
    window.click("new");
    window.click("ladder/stakes/teams");
    window.click("ladder/start");
    CHECK(window.sees("ladder/seal"));
    CHECK_FALSE(window.sees("ladder/warning"));
}

TEST_CASE("no row scrolls away from under the results, however large the letters") {
    Headless window("play ladder --size 1280x960 --scale 2");
    start_draw(window, pupils(28), "order");
    window.click("ladder/trace-all");
    CHECK(window.status() == Status::done);
    CHECK_FALSE(window.sees("scroll/ladder/down"));
}

TEST_CASE("a mismatch gives both numbers and the typed text stays") {
    Headless window("play ladder");
    paste_names(window, "a,b,c");
    window.click("ladder/stakes/own");
    window.click("ladder/results");
    window.type("x,y");
    window.click("ladder/start");
    CHECK(window.text("message") == "There are 3 names but 2 results.");
    CHECK(window.text("ladder/names") == "a,b,c");
    CHECK(window.text("ladder/results") == "x,y");
}

TEST_CASE("a dropped table asks for its column, and the form and groups outlast the program") {
    const Scratch scratch;
    const std::string arguments = "play ladder --panel open --data-dir " + scratch.path("data");
    {
        Headless window(arguments);
        window.send(FileDropped{scratch.write("table.csv", "a;x\nb;y\nc;z\n")});
        window.settle();
        CHECK_CONTAINS(window.text("message"), "choose the column");
        window.click("ladder/column/2");
        window.click("ladder/stakes/teams");
        window.click("ladder/group-name");
        window.type("점심 / 금");
        window.click("ladder/save-group");
        window.click("ladder/clear");
    }
    Headless window(arguments);
    CHECK(window.text("ladder/count") == "0");
    window.click("ladder/group/점심 / 금");
    CHECK(window.text("ladder/read/names") == "x · y · z");
    CHECK(window.text("ladder/read/results") == "Team 1 ×2 · Team 2");
}

TEST_CASE("F4 gives the classic fill's chances beside the fair ones") {
    const Headless window("play ladder --analysis");
    CHECK(window.text("ladder/chance/classic/0,0") == "29.98");
    CHECK(window.text("ladder/chance/classic/4,0") == "10.28");
    CHECK(window.showing("ladder/chance/fair/", "20.00").size() == 25);
}

}  // namespace noripan::test
