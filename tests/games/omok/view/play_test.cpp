#include "games/omok/positions.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test::omok_play {

std::string id_of_point(std::string_view name) {
    return "omok/point/" + to_text(omok::parse_point(name).value());
}

void click_points(Headless& window, std::string_view moves) {
    for (const Cell point : points_of(moves)) {
        window.click("omok/point/" + to_text(point));
    }
}

void paste(Headless& window, const std::string& text) {
    window.host().copied = text;
    window.press(Key{'v'}, {.ctrl = true});
}

TEST_CASE("two people play Omok to a five, and an undone stone is no part of one") {
    Headless window("play omok");
    click_points(window, with_idle_white("d8e8f8") + "g8");
    window.click("undo");
    click_points(window, "h8o1");
    CHECK(window.status() == Status::playing);
    CHECK(window.text(id_of_point("g8")).empty());
    CHECK(window.text(id_of_point("o1")) == "W");
    click_points(window, "g8");
    CHECK(window.text("message") == "Black wins!");
    CHECK(window.sees("omok/losing-move"));
}

TEST_CASE("a pasted list takes the rule in play, whose bans are marked and refused") {
    Headless window("play omok");
    const std::string moves = with_idle_white("f8g8h6h7");
    window.click("omok/rule/renju");
    paste(window, moves);
    CHECK(window.text("omok/rule") == "renju");
    CHECK_CONTAINS(window.text("omok/banned/7,7"), "two open threes");
    click_points(window, "h8");
    CHECK_CONTAINS(window.text("message"), "Banned");

    window.host().copied.clear();
    window.press(Key{'c'}, {.ctrl = true});
    CHECK(window.host().copied == moves);

    paste(window, moves + "h8");
    CHECK(window.text("omok/rule") == "freestyle");
}

TEST_CASE("the Omok computer answers, and undo interrupts it") {
    Headless window("play omok --preset computer --seed a");
    window.press(Key::enter);
    CHECK(window.text(id_of_point("h8")) == "B");
    CHECK(window.showing("omok/point/", "W").size() == 1);

    window.worker_stalled = true;
    click_points(window, "a1c1");
    CHECK(window.text(id_of_point("c1")).empty());
    window.click("undo");
    window.worker_stalled = false;
    window.press(Key::up);
    CHECK(window.showing("omok/point/", "").size() == 15 * 15 - 2);
}

TEST_CASE("Omok's overlays show the forced win, the threats and a hint") {
    Headless window("play omok");
    click_points(window, with_idle_white("f8g8h8"));
    CHECK_FALSE(window.assisted());
    window.press(Key::f3);
    CHECK(window.text("omok/verdict") == "Black has a forced win.");
    CHECK(window.showing("omok/line/", "3").size() == 1);
    CHECK(window.assisted());
    window.press(Key{'h'});
    CHECK_CONTAINS(window.text("message"), "makes an open four");
    window.press(Key::f4);
    CHECK(window.text("omok/threat/B/8,7") == "4+");
    CHECK(window.text("omok/threat/W/1,14") == "4");
    CHECK(window.text("omok/heat/8,7") == "100");
}

}  // namespace noripan::test::omok_play
