#include "games/mines/rules/game.hpp"
#include "games/mines/view/symbols.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

TEST_CASE("the odds come from the worker and follow each move") {
    Headless window("play mines --preset expert --seed a --analysis");
    CHECK_CONTAINS(window.text("message"), "first click is safe");
    window.worker_stalled = true;
    window.click(mines_cell({5, 5}));
    CHECK(window.text(mines_cell({5, 5})) == "0");
    CHECK_FALSE(window.sees("mines/odds/others"));

    window.worker_stalled = false;
    window.settle();
    const std::string safe = window.showing("mines/odds/", "0%").at(0);
    const Cell cell = parse_cell(safe.substr(safe.rfind('/') + 1)).value();
    const Grid<Tile>& tiles = window.host().field.tiles;
    CHECK(tiles[cell].symbol == mines::symbol_of(mines::OddsSymbol::safe));
    // A cell that touches no number stays as it was, and its chance is in the legend.
    CHECK(tiles[{29, 15}].symbol == static_cast<int>(mines::Face::covered));
    CHECK(window.text("mines/odds/others") == window.text("mines/odds/29,15"));
    window.click(safe);
    CHECK_FALSE(window.sees(safe));
    window.press(Key::f4);
    CHECK_FALSE(window.sees("mines/odds/others"));
}

TEST_CASE("a hint marks the game as assisted and lasts until the next move") {
    Headless window("play mines --preset expert");
    window.press(Key{'h'});
    CHECK(window.assisted());
    CHECK(window.text("mines/hint") == "3,3");
    window.press(Key::enter);
    CHECK(window.text(mines_cell({3, 3})) == "0");
    CHECK_FALSE(window.sees("mines/hint"));
}

TEST_CASE("after a loss the window shows the cell that was safe, and marks nothing") {
    Headless window("play mines --panel open");
    window.start_with({"mines/no-guess"});
    window.click(mines_cell({0, 0}));
    const auto& ground = match_of<mines::Game>(window.state()).state().ground;
    while (window.status() == Status::won) {
        window.click("new");
        window.click(mines_cell({0, 0}));
    }
    const auto mine =
        std::ranges::find_if(ground.values(), &mines::Ground::mine) - ground.values().begin();
    const Cell hit = ground.size().cell_at(static_cast<int>(mine));
    const mines::Odds odds =
        mines::Game::analyse(match_of<mines::Game>(window.state()).visible(), {});
    window.click(mines_cell(hit));
    CHECK_CONTAINS(window.text("message"),
                   odds.risks[hit] == 1 ? "That cell had to be a mine" : "There was a safe cell");
    CHECK_FALSE(ground[parse_cell(window.text("mines/hint")).value()].mine);
    CHECK_FALSE(window.assisted());

    window.click("nav/records");
    CHECK(window.text("records/row/1") == "Lost");
    CHECK(window.sees("records/preset/easy-no-guess"));
    CHECK_FALSE(window.sees("records/preset/easy"));
}

TEST_CASE("the computer can be watched step by step and at speed") {
    Headless window("play mines --panel open --preset beginner");
    window.start_with({"mines/no-guess"});
    window.click("mines/auto/step");
    CHECK(window.showing("mines/cell/", "").size() == 81);
    const std::string first = "mines/cell/" + window.text("mines/hint");
    window.click("mines/auto/step");
    CHECK(window.text(first) == "0");

    if (window.status() == Status::playing) {
        window.click("mines/auto/fast");
    }
    for (int move = 0; move < 200 && window.status() == Status::playing; ++move) {
        window.wait(20ms);
        window.settle();
    }
    CHECK(window.status() == Status::won);
    CHECK(window.assisted());
}

TEST_CASE("a no-guess board that cannot be made is refused, and the window answers meanwhile") {
    Headless window("play mines --panel open --preset 2x2/1");
    window.start_with({"mines/no-guess"});
    window.worker_stalled = true;
    window.click(mines_cell({0, 0}));
    CHECK_CONTAINS(window.text("prompt"), "Looking for");
    window.worker_stalled = false;
    window.settle();
    CHECK_CONTAINS(window.text("message"), "No board without guesses");
    CHECK(window.showing("mines/cell/", "").size() == 4);
}

}  // namespace noripan::test
