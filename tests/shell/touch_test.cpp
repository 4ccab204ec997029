#include <fmt/format.h>

#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Phase = FingerChanged::Phase;

void touch(Headless& window, const std::string& id, Millis time = 60ms) {
    const Point at = window.rect(id).centre();
    window.send(FingerChanged{Phase::down, 1, at});
    window.wait(time);
    window.send(FingerChanged{Phase::up, 1, at + Point{3, 2}});
    window.settle();
}

void stroke(Headless& window, Point from, Point by) {
    window.send(FingerChanged{Phase::down, 1, from});
    for (const float part : {0.25F, 0.5F, 1.0F}) {
        window.send(FingerChanged{Phase::moved, 1, from + by * part});
        window.wait(300ms);
    }
    window.send(FingerChanged{Phase::up, 1, from + by});
    window.settle();
}

/// To twice their distance.
void spread_fingers(Headless& window, Point centre) {
    for (const auto& [phase, apart] :
         {std::pair(Phase::down, 40.0F), {Phase::moved, 80.0F}, {Phase::up, 80.0F}}) {
        window.send(FingerChanged{phase, 1, centre - Point{apart, 0}});
        window.send(FingerChanged{phase, 2, centre + Point{apart, 0}});
    }
    window.settle();
}

TEST_CASE("a tap opens and a long press flags, until flag mode swaps them") {
    Headless window("play mines --seed a");
    touch(window, "mines/cell/1,1");
    CHECK(window.text("mines/cell/1,1") == "0");
    touch(window, "mines/cell/9,9", 600ms);
    CHECK(window.text("mines/cell/9,9") == "F");
    touch(window, "mines/flag-mode");
    touch(window, "mines/cell/8,9");
    CHECK(window.text("mines/cell/8,9") == "F");
    touch(window, "mines/cell/2,5", 600ms);
    CHECK(parse_count(window.text("mines/cell/2,5")));
}

TEST_CASE("a drag pans a board and two fingers zoom it, and neither opens a cell") {
    Headless window("play mines --preset 100x100/2000");
    touch(window, "nav/mines");
    CHECK(window.rect("mines/cell/5,3").width >= 40);
    const Rect before = window.rect("mines/cell/5,3");
    stroke(window, before.centre(), {-100, -60});
    CHECK(window.rect("mines/cell/5,3").origin() == before.origin() - Point{100, 60});
    const Point centre = window.rect("mines/cell/9,5").centre();
    spread_fingers(window, centre);
    CHECK(window.rect("mines/cell/9,5").width > before.width * 1.8F);
    CHECK(window.rect("mines/cell/9,5").contains(centre));
    CHECK(shown_table(window.state()).match->size() == 0);
}

TEST_CASE("a drag scrolls a page, and presses nothing") {
    Headless window("");
    touch(window, "nav/settings");
    const Settings settings = window.state().settings;
    const Rect before = window.rect("settings/theme/contrast");
    stroke(window, before.centre(), {0, -60});
    CHECK(window.rect("settings/theme/contrast").y == before.y - 60);
    CHECK(window.state().settings == settings);
}

TEST_CASE("a finger's stone is shown before it is placed, and a mouse's is not") {
    Headless window("play omok --preset two-players");
    touch(window, "omok/point/7,7");
    touch(window, "omok/point/8,7");
    CHECK(window.text("omok/aimed") == "i8");
    CHECK(shown_table(window.state()).match->size() == 0);
    const float width = window.rect("omok/point/8,7").width;
    spread_fingers(window, window.rect("omok/point/8,7").centre());
    CHECK(window.rect("omok/point/8,7").width > width * 1.8F);
    touch(window, "omok/point/8,7");
    CHECK(window.text("omok/point/8,7") == "B");
    CHECK_FALSE(window.sees("omok/aimed"));
    window.click("omok/point/7,7");
    CHECK(window.text("omok/point/7,7") == "W");
}

TEST_CASE("a slow finger still presses, but over an icon it only asks what that is") {
    Headless window("play tictactoe --preset two-players");
    touch(window, "tictactoe/cell/1,1", 900ms);
    CHECK(window.text("tictactoe/cell/1,1") == "O");
    touch(window, "nav/help", 900ms);
    CHECK(window.state().page == Page::game);
    touch(window, "nav/help");
    CHECK(window.state().page == Page::help);
}

TEST_CASE("a finger plays Baseball and draws a ladder to the end") {
    Headless window("play baseball --seed a");
    touch(window, "baseball/key/1", 600ms);
    CHECK(window.text("baseball/entry").empty());
    for (const char* id :
         {"baseball/key/9", "baseball/key/5", "baseball/key/6", "baseball/pitch"}) {
        touch(window, id);
    }
    CHECK(window.status() == Status::won);
    for (const char* id : {"nav/ladder", "ladder/add-player", "ladder/add-player", "ladder/start",
                           "ladder/name/0", "ladder/name/1"}) {
        touch(window, id);
    }
    CHECK(window.status() == Status::done);
}

TEST_CASE("once a finger is in use, the controls of each first screen are 44 pixels") {
    for (const AnyGame* game : all_games()) {
        Headless window(fmt::format("play {} --size 1280x800", game->id));
        touch(window, fmt::format("nav/{}", game->id));
        for (const ui::ShownWidget& widget : window.app().screen().widgets) {
            if (widget.can_be_pressed() && widget.role() != ui::WidgetRole::cell) {
                CHECK_MESSAGE(std::min(widget.rect.width, widget.rect.height) >= 44, widget.id);
            }
        }
    }
}

TEST_CASE("a tap that just misses a small target gets it") {
    ui::Screen screen{.targets = {{100, 100, 20, 20}}};
    for (const auto& [tap, click] :
         {std::pair<Point, Point>({125, 110}, {110, 110}), {{140, 110}, {140, 110}}}) {
        ui::Gestures gestures;
        gestures.follow({Phase::down, 1, tap}, {}, screen);
        const auto events = gestures.follow({Phase::up, 1, tap}, {}, screen);
        CHECK(std::get<ButtonChanged>(events.at(1).what).position == click);
    }
}

}  // namespace
}  // namespace noripan::test
