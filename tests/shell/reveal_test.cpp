#include <fmt/format.h>

#include "games/mines/playing.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {

TEST_CASE("F3 shows the numbers under the covers and, on request, openings and islands") {
    Headless window("play mines --seed a");
    window.click(mines_cell({3, 5}));
    CHECK_FALSE(window.sees("mines/under/0,1"));
    CHECK_FALSE(window.sees("mines/regions"));
    window.press(Key::f3);
    CHECK(window.text("mines/under/0,1") == "2");
    CHECK(window.text(mines_cell({0, 1})).empty());
    CHECK_FALSE(window.sees("mines/region/0,1"));

    window.click("mines/regions");
    CHECK(window.text("mines/region/0,1") == "island");
    CHECK(window.text("mines/region/3,0") == "opening");
    window.press(Key::f3);
    CHECK_FALSE(window.sees("mines/region/0,1"));
}

TEST_CASE("F3 draws a line from each guessed digit to its strike or ball") {
    Headless window("play baseball --seed a");
    window.type("905");
    window.press(Key::enter);
    CHECK_FALSE(window.sees("baseball/line/1/1"));
    window.press(Key::f3);
    REQUIRE(window.text("baseball/answer") == "956");
    CHECK(window.text("baseball/line/1/1") == "S 1");
    CHECK_FALSE(window.sees("baseball/line/1/2"));
    CHECK(window.text("baseball/line/1/3") == "B 2");
}

TEST_CASE("tic-tac-toe's F3 says in how many moves, and its F4 shows threats and forks") {
    Headless window("play tictactoe --preset two-players --reveal --analysis");
    CHECK(window.text("tictactoe/moves/1,1") == "9");
    for (const char* cell : {"0,0", "1,0", "1,1"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    CHECK(window.text("tictactoe/moves/2,0") == "2");
    CHECK(window.text("tictactoe/moves/2,2") == "4");
    CHECK(window.showing("tictactoe/threat/", "win") ==
          std::vector<std::string>{"tictactoe/threat/O/2,2"});
    CHECK(window.showing("tictactoe/threat/", "fork") ==
          std::vector<std::string>{"tictactoe/threat/O/0,1", "tictactoe/threat/O/0,2"});
}

}  // namespace noripan::test
