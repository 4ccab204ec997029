#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "games/mines/playing.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "os/files.hpp"
#include "state/learning/learner.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test::honest_results {

void pitch_digits(Headless& window, const std::string& digits) {
    window.type(digits);
    window.press(Key::enter);
}

void let_black_win(Headless& window) {
    for (int stone = 0; stone < 9; ++stone) {
        window.click(fmt::format("omok/point/{},{}", 3 + stone / 2, 5 + stone % 2));
    }
}

TEST_CASE("the helper marks a game whose score it is given, and no other") {
    for (const bool is_challenge : {true, false}) {
        for (const bool same_guess : {true, false}) {
            CAPTURE(is_challenge);
            Headless window("play baseball --preset four");
            if (is_challenge) {
                window.click("nav/today");
                window.click("today/baseball");
            }
            const auto& game = match_of<baseball::Game>(window.state()).state();
            const std::string first = game.sheets.first.secret == "1234" ? "4321" : "1234";
            pitch_digits(window, first);
            const baseball::Score score = game.sheets.first.tries.at(0).score;
            window.choose_preset("helper");
            window.click("baseball/guess");
            window.type(same_guess ? first : "5678");
            window.click("baseball/score");
            pitch_digits(window,
                         same_guess ? fmt::format("{}S{}B", score.strikes, score.balls) : "1S0B");
            REQUIRE(game.sheets.first.tries.size() == 1);
            if (is_challenge) {
                window.click("nav/today");
                window.click("today/baseball");
            } else {
                window.click("bring-back");
            }
            CHECK(game.sheets.first.tries.at(0).guess == first);
            CHECK(window.assisted() == same_guess);
        }
    }
}

TEST_CASE("an exercise that has the position of the game in play marks it") {
    const auto exercise = tictactoe::Game::read_exercise(
                              game_of<tictactoe::Game>()->course->lessons[0].steps[0].exercise)
                              .value();
    for (const bool same : {true, false}) {
        std::vector<Action> actions;
        for (const Cell cell : exercise.state.position.played()) {
            actions.emplace_back(move_in<tictactoe::Game>(cell));
        }
        actions.resize(actions.size() - (same ? 0 : 1), Undo{});
        const std::string text(game_of<tictactoe::Game>()->course->lessons[0].steps[0].exercise);
        actions.emplace_back(StartPractice{game_of<tictactoe::Game>(), MistakeTopic{"key", text}});
        Headless window("play tictactoe --preset two-players", Headless::Fonts::system, actions);
        CHECK_FALSE(window.assisted());
        window.click("practice/show");
        CHECK(window.assisted() == same);
    }
}

TEST_CASE("each rule for the first click has its own best and its own rate") {
    Headless window("play mines --preset beginner --panel open --size 1400x1000");
    for (const char* rule : {"opening", "safe"}) {
        window.start_with({fmt::format("mines/first-click/{}", rule)});
        clear_board(window, Millis(5000));
        CHECK(window.text("ending/honour") == "First win");
    }
    window.click("nav/records");
    CHECK(window.text("records/preset/beginner").starts_with("1 | 1 |"));
    CHECK(window.text("records/preset/beginner/safe").starts_with("1 | 1 |"));
}

TEST_CASE("two people's score waits for them, and does not pass to new names") {
    Headless window("play omok --preset two-players --panel open --size 1400x1400");
    let_black_win(window);
    window.choose_preset("computer");
    CHECK(window.text("omok/score/B") == "0");
    window.choose_preset("two-players");
    CHECK(window.text("omok/score/B") == "1");
    window.click("setup");
    window.click("players/2");
    window.type("Ida");
    window.click("setup/start");
    CHECK(window.text("omok/score/B") == "0");
    window.choose_preset("computer");
    window.choose_preset("two-players");
    CHECK(window.text("omok/score/B") == "0");
}

TEST_CASE("only the field with the focus gets text") {
    Headless window("play baseball --preset duel --panel open --size 1400x1400");
    window.start_with({"baseball/rival/friend"});
    window.type("12");
    const std::string entry = window.text("baseball/entry");
    window.click("setup");
    window.click("players/1");
    window.type("Ida 3x");
    window.press(Key::backspace);
    window.host().copied = "4";
    window.press(Key{'v'}, {.ctrl = true});
    CHECK(window.text("players/1") == "Ida 34");
    CHECK(window.text("baseball/entry") == entry);
    CHECK(entry.size() > 1);
}

TEST_CASE("the chosen extension is added unless the name ends in a known one") {
    const Scratch scratch;
    Headless window("play omok --preset two-players +dialogs");
    window.click("omok/point/7,7");
    for (const auto& [typed, saved] : {std::pair("final 2026.12.31", "final 2026.12.31.sgf"),
                                       {"v1.", "v1.sgf"},
                                       {"a.SGF", "a.SGF"}}) {
        window.press(Key{'s'}, {.ctrl = true});
        window.send(FileChosen{FileChosen::Outcome::chosen, scratch.path(typed), ".sgf"});
        window.settle();
        CHECK(read_file(scratch.path(saved)).value_or("").starts_with("(;FF[4]"));
    }
    window.press(Key{'s'}, {.ctrl = true});
    for (const char* id : {"files/own-page", "files/format/sgf", "files/name"}) {
        window.click(id);
    }
    window.press(Key{'a'}, {.ctrl = true});
    pitch_digits(window, scratch.path("round 1.5"));
    CHECK(file_exists(scratch.path("round 1.5.sgf")));
}

TEST_CASE("a UI map only describes: the panel, hints and a restored game are as for any player") {
    const Scratch scratch;
    const std::string arguments = fmt::format("play mines --ui-map {} --data-dir {}",
                                              scratch.path("map"), scratch.path("data"));
    Headless(arguments + " --preset expert").click(mines_cell({5, 5}));
    const Headless window(arguments);
    CHECK(window.sees("resume"));
    CHECK_FALSE(window.state().panel_open);
    CHECK(window.state().game_settings[hints_nudge_first()]);
}

TEST_CASE("the minefield's symbols fit the smallest texture that a graphics card has") {
    Headless window("play mines --preset 2x2/1 --scale 3 --size 3840x2160");
    const GridSize sheet = window.host().field.symbols->size();
    CHECK(window.host().field.pitch() > 150);
    CHECK(std::max(sheet.width, sheet.height) <= 4096);
}

}  // namespace noripan::test::honest_results
