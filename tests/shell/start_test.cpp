// The first screen, the start card, the characters, and the questions about costs.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/check.hpp"
#include "support/headless.hpp"
#include "support/tables.hpp"

namespace noripan::test::starting {
namespace {

/// Those that can be pressed, and the two that may be greyed out.
std::set<std::string> controls_beside_board(Headless& window) {
    std::set<std::string> controls;
    for (const char* id : {"undo", "hint"}) {
        if (window.sees(id)) {
            controls.insert(id);
        }
    }
    for (window.press(Key::tab); window.sees("focus"); window.press(Key::tab)) {
        const std::string id = window.text("focus");
        const bool on_rail = id.starts_with("nav/") && id != "nav/help";
        const bool on_keypad = id.starts_with("baseball/") && id != "baseball/give-up";
        if (!on_rail && !on_keypad) {
            controls.insert(id);
        }
    }
    return controls;
}

void mark_cells(Headless& window, std::string_view cells) {
    for (const std::string& cell : split_words(cells)) {
        window.click("tictactoe/cell/" + cell);
    }
}

TEST_CASE("a game's first screen has at most 14 controls beside the rail and the board") {
    for (const AnyGame* game : all_games()) {
        Headless window(fmt::format("play {}", game->id));
        window.skip_start_card();
        const auto controls = controls_beside_board(window);
        CHECK_MESSAGE(controls.size() <= 14, fmt::format("{}", fmt::join(controls, " ")));
        CHECK(controls.contains("menu"));
    }
}

TEST_CASE("the bar keeps to the three presets that were last chosen from") {
    Headless window("play mines");
    CHECK(window.sees("preset/hard"));
    CHECK_FALSE(window.sees("preset/expert"));
    window.start_with({"preset/expert"});
    window.start_with({"preset/custom"});
    CHECK(window.sees("preset/beginner"));
    CHECK_FALSE(window.sees("preset/hard"));
    CHECK(window.text("setup") == "Custom");
}

TEST_CASE("a game for two asks once who the opponent is, and the card remembers") {
    const Scratch scratch;
    const std::string arguments = "play omok --data-dir " + scratch.path("data");
    {
        Headless window(arguments);
        CHECK(window.text("setup/score") == "You have not met yet");
        window.start_with({"omok/level/easy", "omok/rule/renju", "omok/side/W"});
        CHECK(window.text("omok/player/B") == "Sheep");
        window.click("new");
        CHECK(current_table(window.state()).match->terms.setup == "renju 15 computer easy B");
        window.start_with({"preset/two-players"});
    }
    Headless window(arguments);
    CHECK_FALSE(window.sees("setup/start"));
    window.start_with({"preset/computer"});
    CHECK(window.text("omok/player/W") == "Sheep");
    CHECK(window.text("omok/rule") == "renju");
}

TEST_CASE("what lies under a card or a menu takes no click and no key") {
    Headless window("play tictactoe --preset two-players");
    window.click("menu");
    window.press(Key::enter);
    mark_cells(window, "0,0");
    CHECK_FALSE(window.sees("save"));
    window.click("setup");
    window.press(Key::space);
    window.press(Key::escape);
    CHECK(window.showing("tictactoe/cell/", "").size() == 9);
}

TEST_CASE("a character that has been beaten has a star and a score") {
    Headless window("play tictactoe");
    window.start_with({});
    int lost = 0;
    int games = 0;
    for (; window.status() != Status::won; ++games) {
        REQUIRE(games < 100);
        window.click("new");
        while (window.status() == Status::playing) {
            window.click(window.showing("tictactoe/cell/", "").front());
        }
        lost += window.status() == Status::lost ? 1 : 0;
    }
    window.click("setup");
    CHECK(window.sees("tictactoe/level/easy/beaten"));
    CHECK_FALSE(window.sees("tictactoe/level/normal/beaten"));
    CHECK_CONTAINS(window.text("setup/score"), fmt::format("Won 1, lost {}", lost));
}

TEST_CASE("a challenge says the cost first, by whichever way its attempt would be spent") {
    Headless window("play baseball");
    window.click("nav/today");
    window.click("today/baseball");
    window.type("1234");
    window.press(Key::enter);
    for (const char* id : {"overlay/reveal", "overlay/analysis", "overlay/inspector", "hint",
                           "undo", "baseball/give-up"}) {
        CAPTURE(id);
        window.click(id);
        CHECK_CONTAINS(window.text("confirm"), "attempt");
        window.press(Key::f3);
        window.click("confirm/no");
        CHECK_FALSE(window.assisted());
        CHECK(window.status() == Status::playing);
    }
    window.press(Key::f3);
    window.click("confirm/yes");
    CHECK(window.assisted());
    window.press(Key::f4);
    CHECK_FALSE(window.sees("confirm"));
}

TEST_CASE("the easy challenge is small, and asks before it replaces the other") {
    Headless window("play mines");
    window.click("nav/today");
    window.click("today/mines");
    window.click(window.showing("mines/cell/", "").front(), Button::right);
    CHECK(window.sees("mines/no-guess-badge"));
    window.click("nav/today");
    window.click("today/mines/easy");
    window.click("confirm/yes");
    CHECK(window.sees(mines_cell({9, 9})));
    CHECK_FALSE(window.sees(mines_cell({10, 10})));
    CHECK_FALSE(window.assisted());
}

TEST_CASE("every overlay has a legend") {
    for (const AnyGame* game : all_games()) {
        Headless window(fmt::format("play {} --preset {}", game->id, game->presets.front()));
        CHECK_FALSE(window.sees("legend/1"));
        window.press(Key::f3);
        CHECK(window.sees("legend/1"));
        window.press(Key::f3);
        window.press(Key::f4);
        CHECK((window.sees("legend/1") || window.sees("ladder/chance/note")));
    }
    Headless expert("play mines --preset expert --reveal --analysis");
    expert.click(mines_cell({8, 8}));
    CHECK(expert.rect(mines_cell({1, 0})).x - expert.rect(mines_cell({0, 0})).x >= 33);
}

TEST_CASE("Records hides what is empty, and invites a game") {
    Headless window("play mines");
    window.click("nav/records");
    for (const char* id : {"records/preset/easy", "records/delete", "records/collection/library"}) {
        CHECK_FALSE(window.sees(id));
    }
    window.click("records/game/omok");
    window.click("records/play");
    CHECK(window.sees("setup/start"));
}

}  // namespace

}  // namespace noripan::test::starting
