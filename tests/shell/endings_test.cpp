#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "games/mines/playing.hpp"
#include "support/check.hpp"
#include "support/fixed_entropy.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

TEST_CASE("a win says what was special about it") {
    const FixedEntropy same_board(1);
    Headless window("play mines --preset intermediate");
    CHECK_FALSE(window.sees("best"));
    clear_board(window, 30s);
    CHECK_CONTAINS(window.text("ending"), "You won!");
    CHECK(window.text("ending/honour") == "First win");
    CHECK(window.host().last_sound == Sound::fanfare);
    const std::string first_time = window.text("mines/clock");

    window.click("again");
    CHECK(window.text("best") == "Best " + first_time);
    clear_board(window, 20s);
    CHECK(window.text("ending/honour") == "New best");
    CHECK_CONTAINS(window.text("ending"), "10.00 s faster · 2 wins in a row");

    window.press(Key::space);
    clear_board(window, 25s);
    CHECK_FALSE(window.sees("ending/honour"));
    CHECK_CONTAINS(window.text("ending"), "No. 2 of your 3 wins");
    CHECK(window.host().last_sound == Sound::win);
}

TEST_CASE("a loss says what to learn, and how far the player came") {
    Headless window("play mines --preset expert --seed a");
    window.click(mines_cell({10, 8}));
    const auto opened =
        std::ranges::count(minefield_in(window).covers.values(), mines::Cover::open);
    hit_a_mine(window);
    CHECK_CONTAINS(window.text("ending"),
                   fmt::format("You hit a mine 0.20 s · {}% cleared There was a safe cell",
                               100 * opened / (480 - 99)));
    // The replay opens just before that move.
    window.click("ending/review");
    CHECK(window.text("replay/scrub") == "1 / 2");
}

TEST_CASE("the key that ends a game cannot also start the next") {
    Headless window("play tictactoe --preset two-players");
    for (const std::string_view cell : {"0,0", "0,1", "2,2", "0,2"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    window.press(Key::up);
    window.press(Key::right);
    window.send(KeyPressed{Key::space});
    window.wait(150ms);
    window.send(KeyPressed{Key::space});
    CHECK(window.status() == Status::won);
    window.settle();
    window.press(Key::space);
    CHECK(window.status() == Status::playing);
    CHECK(window.showing("tictactoe/cell/", "").size() == 9);
}

TEST_CASE("two people give their names, and a rematch swaps their sides with their wins") {
    Headless window("play tictactoe --preset two-players --panel closed");
    window.click("tictactoe/player/O");
    window.click("players/1");
    window.type("Ann");
    window.press(Key::enter);
    for (const std::string_view cell : {"0,0", "0,1", "1,1", "0,2", "2,2"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    CHECK_CONTAINS(window.text("ending"), "Ann wins!");
    window.click("again");
    CHECK(window.text("tictactoe/player/O") == "Player 2");
    CHECK(window.text("tictactoe/player/X") == "Ann");
    CHECK(window.text("tictactoe/score/X") == "1");
    CHECK(window.text("tictactoe/score/O") == "0");
}

TEST_CASE("the computer's win is called that, with the move that allowed it") {
    Headless window("play tictactoe --panel open --preset computer --lang ko");
    window.start_with({"tictactoe/level/perfect"});
    while (window.status() == Status::playing) {
        window.click(window.showing("tictactoe/cell/", "").front());
    }
    REQUIRE(window.status() == Status::lost);
    CHECK_CONTAINS(window.text("ending"), "부엉이 승리!");
    CHECK(window.text("ending/words") == "실수 한 번이면 충분해요.");
    CHECK_CONTAINS(window.text("ending"), "5수째가 승부처였어요");
}

TEST_CASE("a board that the computer plays is not the player's win, and leaves the streak alone") {
    Headless window("play mines --panel open --preset beginner");
    window.start_with({"mines/no-guess"});
    clear_board(window, 5s);
    window.click("again");
    window.click("mines/auto/fast");
    while (window.status() == Status::playing) {
        window.wait(20ms);
        window.settle();
    }
    CHECK_CONTAINS(window.text("ending"), "The computer cleared it");
    window.click("again");
    clear_board(window, 9s);
    CHECK_CONTAINS(window.text("ending"), "2 wins in a row");

    window.click_in_menu("replay");
    window.press(Key::end);
    CHECK_CONTAINS(window.text("ending"), "Board cleared");
    CHECK_FALSE(window.sees("again"));
}

TEST_CASE("help that comes during a game ends the streak") {
    const FixedEntropy same_board(1);
    Headless window("play mines --preset intermediate");
    clear_board(window, 5s);
    window.click("again");
    window.click(mines_cell({4, 4}));
    window.click("hint");
    clear_board(window, 1s);
    CHECK_CONTAINS(window.text("ending"), "With help");
    window.click("nav/records");
    CHECK(window.text("records/preset/intermediate").starts_with("2 | 1 | 0 | 1"));
}

TEST_CASE("a copied result gives no digit of the secret or the guesses away") {
    Headless window("play baseball --preset four");
    const std::string secret = match_of<baseball::Game>(window.state()).state().sheets.first.secret;
    for (const std::string& guess : {secret.substr(1) + secret[0], secret}) {
        window.type(guess);
        window.press(Key::enter);
    }
    window.click("copy-result");
    CHECK(window.host().copied == "Noripan · Number Baseball · 4 digits\nGot it in 2 tries! · "
                                  "First win\n🟢🟢🟢🟢\n🟡🟡🟡🟡\n");
}

TEST_CASE("no ending is cut short") {
    for (const std::string_view language : language_names.words) {
        for (const std::string_view size : {"640x480", "1180x740"}) {
            CAPTURE(fmt::format("{} {}", language, size));
            const FixedEntropy same_board(1);
            Headless window(fmt::format(
                "play mines --preset expert --panel closed --lang {} --size {}", language, size));
            clear_board(window, 100s);
            CHECK(window.app().screen().cut_short.empty());
            CHECK(window.sees("ending/honour"));
            window.click("again");
            window.click(mines_cell({4, 4}));
            hit_a_mine(window);
            CHECK(window.app().screen().cut_short.empty());
            window.click("ending/details");
            CHECK(window.sees("mines/figures/ioe"));
        }
    }
}

}  // namespace noripan::test
