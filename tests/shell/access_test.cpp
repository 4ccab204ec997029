#include <set>

#include <fmt/format.h>

#include "support/check.hpp"
#include "support/random_play.hpp"

// Playing without a mouse, with one button, at another size, without motion and without sound.

namespace noripan::test {
namespace {

constexpr Modifiers with_ctrl{.ctrl = true};

/// The controls that Tab visits before it is back at the board. Each must come into view.
std::set<std::string> tab_stops(Headless& window) {
    std::set<std::string> stops;
    while (window.sees("focus")) {
        window.press(Key::tab);
    }
    for (window.press(Key::tab); window.sees("focus"); window.press(Key::tab)) {
        const std::string id = window.text("focus");
        REQUIRE_MESSAGE(stops.insert(id).second, id);
        CHECK_MESSAGE(window.rect("focus").height >= 20, id);
    }
    return stops;
}

void tab_to(Headless& window, const std::string& id) {
    for (int presses = 0; !window.sees("focus") || window.text("focus") != id; ++presses) {
        REQUIRE_MESSAGE(presses < 100, id);
        window.press(Key::tab);
    }
}

void press_by_keys(Headless& window, const std::string& id) {
    tab_to(window, id);
    window.press(Key::enter);
}

/// On the bar if it is there, and otherwise on the start card.
void choose_by_keys(Headless& window, const std::string& id) {
    window.press(Key::escape);
    const bool on_card = !window.sees(id);
    if (on_card) {
        press_by_keys(window, "setup");
    }
    press_by_keys(window, id);
    if (on_card) {
        CHECK_FALSE(tab_stops(window).contains("new"));
        press_by_keys(window, "setup/start");
    }
}

TEST_CASE("Tab goes round every screen, and its focus is always in view") {
    for (const std::string_view size : {"640x480", "1180x740"}) {
        Headless window(fmt::format("--size {}", size));
        for (const AnyGame* game : all_games()) {
            window.press(Key{static_cast<char32_t>(
                             '1' + (std::ranges::find(all_games(), game) - all_games().begin()))},
                         with_ctrl);
            for (const std::string_view preset : game->presets) {
                CAPTURE(fmt::format("{} {}", size, preset));
                choose_by_keys(window, fmt::format("preset/{}", preset));
                const auto stops = tab_stops(window);
                CHECK(stops.contains("new"));
                CHECK(stops.contains("overlay/reveal"));
            }
        }
        for (const auto& [page, last] : {std::pair("help", "help/omok"),
                                         {"records", "records/import"},
                                         {"people", "people/add"},
                                         {"learn", "learn/puzzle"},
                                         {"today", "today/earlier"},
                                         {"settings", "settings/mines/question-marks"}}) {
            tab_to(window, fmt::format("nav/{}", page));
            window.press(Key::enter);
            CHECK(tab_stops(window).contains(last));
        }
    }
}

TEST_CASE("the keyboard reads out each of the ladder's chances") {
    Headless window("play ladder --analysis");
    tab_to(window, "ladder/chance/classic");
    CHECK_CONTAINS(window.text("ladder/chance/note"), "From 1 to 1: 29.98%");
    for (int presses = 0; presses < 6; ++presses) {
        window.press(Key::right);
    }
    CHECK_CONTAINS(window.text("ladder/chance/note"), "From 1 to 5: 10.28%");
}

TEST_CASE("a ladder is drawn with one button and no keyboard") {
    for (const std::string_view language : language_names.words) {
        Headless window(fmt::format("play ladder --lang {}", language));
        for (int players = 1; players <= 3; ++players) {
            window.click("ladder/add-player");
            CHECK(window.text("ladder/count") == std::to_string(players));
        }
        window.click("ladder/start");
        for (int rail = 0; rail < 3; ++rail) {
            window.click(fmt::format("ladder/name/{}", rail));
        }
        CHECK(window.status() == Status::done);
    }
}

TEST_CASE("names cleared by a stray key can be brought back") {
    Headless window("play ladder");
    window.click("ladder/names");
    window.type("Ann, Bo");
    window.click("ladder/clear");
    CHECK(window.text("ladder/count") == "0");
    window.click("ladder/clear");
    CHECK(window.text("ladder/count") == "2");
}

TEST_CASE("the page keys scroll the panel once Tab has left the board") {
    Headless window("play omok --preset two-players --size 1180x480");
    window.press(Key::f12);
    window.press(Key::page_down);
    CHECK(window.sees("section/steps"));
    window.press(Key::tab);
    window.press(Key::page_down);
    CHECK_FALSE(window.sees("section/steps"));
}

TEST_CASE("the scale follows the display until the player chooses one") {
    Headless window("play tictactoe --preset two-players");
    const float usual = window.rect("new").height;

    window.host().desktop_scale = 2;
    window.settle();
    CHECK(window.rect("new").height == 2 * usual);
    CHECK(window.host().window == GridSize{1280, 960});

    window.click("nav/settings");
    window.click("settings/scale/300");
    window.click("back");
    CHECK(window.rect("new").height == 3 * usual);

    window.press(Key{'+'}, with_ctrl);
    CHECK(window.state().settings.scale.percent == 300);
    window.press(Key{'-'}, with_ctrl);
    CHECK(window.state().settings.scale.percent == 250);
    window.press(Key{'0'}, with_ctrl);
    CHECK(window.rect("new").height == 2 * usual);
}

TEST_CASE("the settings say when the window is too small for the scale") {
    Headless window("--scale 2 --size 960x720");
    window.click("nav/settings");
    CHECK_CONTAINS(window.text("settings/scale/note"), "150% only");
}

TEST_CASE("the chosen scale, theme and silence are kept, but not --scale") {
    const Scratch scratch;
    const std::string folder = "--data-dir " + scratch.path("data");
    {
        Headless first(folder);
        first.click("nav/settings");
        first.click("settings/theme/contrast");
        first.click("settings/scale/125");
        first.click("nav/sound");
    }
    CHECK(Headless(folder + " --scale 0.75").state().settings.scale.on_display(1) == 0.75F);
    CHECK(Headless(folder).state().settings ==
          Settings{.theme = ui::ThemeChoice::contrast, .scale = {.percent = 125}, .sound = false});
}

TEST_CASE("moves and endings are heard, unless the sound is off") {
    Headless window("play tictactoe --preset two-players");
    std::optional<Sound>& heard = window.host().last_sound;
    CHECK_FALSE(heard);
    window.click("tictactoe/cell/0,0");
    CHECK(std::exchange(heard, std::nullopt) == Sound::pencil);
    window.click("tictactoe/cell/0,0");
    CHECK_FALSE(heard);

    window.press(Key{'m'}, with_ctrl);
    for (const std::string_view cell : {"0,1", "1,0", "1,1"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    CHECK_FALSE(heard);

    window.click("nav/sound");
    window.click("tictactoe/cell/2,0");
    CHECK(heard == Sound::win);
}

TEST_CASE("each game has a sound of its own") {
    for (const auto& [game, target, sound] :
         {std::tuple("mines --preset expert", "mines/cell/4,4", Sound::tile),
          {"omok --preset computer", "omok/point/7,7", Sound::stone},
          {"ladder --preset classic", "ladder/random-fill", Sound::pencil}}) {
        Headless window(fmt::format("play {}", game));
        window.click(target);
        CHECK(window.host().last_sound == sound);
    }
}

TEST_CASE("with animations off, nothing moves after a click") {
    for (const auto& [game, target] : {std::pair("mines", "mines/cell/4,4"),
                                       {"tictactoe", "tictactoe/cell/1,1"},
                                       {"omok", "omok/point/7,7"}}) {
        Headless window(fmt::format("play {} --preset {} --seed still", game,
                                    find_game(game)->presets.front()));
        const auto moves_after_click = [&, id = target] {
            window.click("new");
            window.hold(id, Button::left);
            window.send(ButtonChanged{Button::left, false, window.rect(id).centre()});
            return window.app().screen().animating;
        };
        CHECK(moves_after_click());
        window.click("nav/settings");
        tab_to(window, "settings/animations");
        window.press(Key::space);
        window.click("back");
        CHECK_FALSE(moves_after_click());
    }
}

TEST_CASE("following tic-tac-toe's hints holds the perfect computer to a draw") {
    Headless window("play tictactoe --panel open --preset computer");
    window.start_with({"tictactoe/level/perfect"});
    while (window.status() == Status::playing) {
        window.press(Key{'h'});
        window.press(Key{'h'});
        CHECK_CONTAINS(window.text("message"), "at least a draw");
        window.click("tictactoe/cell/" + window.text("tictactoe/hint"));
    }
    CHECK(window.status() == Status::drawn);
    CHECK(window.assisted());
}

TEST_CASE("two minutes of random input leave a window that still plays") {
    Headless window("play mines");
    Random random(Seed("monkey"));
    play_at_random(window, random, std::chrono::minutes(2));
    window.press(Key{'4'}, with_ctrl);
    window.choose_preset("two-players");
    window.click("new");
    window.click("tictactoe/cell/1,1");
    CHECK(window.text("tictactoe/cell/1,1") == "O");
}

}  // namespace
}  // namespace noripan::test
