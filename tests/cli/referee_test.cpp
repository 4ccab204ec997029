#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/parse.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace noripan::test {
namespace {

std::vector<nlohmann::json> json_lines(const Printed& printed) {
    REQUIRE(printed.status == 0);
    std::vector<nlohmann::json> lines;
    for (std::string_view rest = printed.out; !rest.empty();) {
        lines.push_back(nlohmann::json::parse(take_until(rest, '\n')));
    }
    return lines;
}

}  // namespace

TEST_CASE("the referee answers a bad line with an error, and the game goes on") {
    const auto lines = json_lines(run_command("referee tictactoe",
                                              "\uFEFFmark 0,0\r\nmark 0,0\nhello\n\nmark 7,7\n "
                                              "MARK　1,0 \nmark 0,1\nmark 1,1\nmark 0,2\n"));
    REQUIRE(lines.size() == 10);
    CHECK(lines[0].dump() == R"({"status":"playing","view":{"cells":"........."}})");
    CHECK(lines[2]["error"] == "That cell is taken.");
    CHECK(lines[3]["error"] == R"("hello" is not a move. Try, for example, "mark 1,1".)");
    CHECK(lines[4]["error"] == "That is outside the board.");
    CHECK(lines[5]["view"]["cells"] == "OX.......");
    CHECK(lines[8].dump() ==
          R"({"last_view":{"cells":"OX.OX.O.."},"status":"won","winner":"first"})");
    CHECK(lines[9].dump() == R"({"games":1,"mean_moves":5.0,"wins":1})");
}

TEST_CASE("the preset's computer keeps its seat") {
    const auto lines = json_lines(run_words(
        {"referee", "omok", "--preset", "freestyle 15 computer beginner B"}, "stone a1\n"));
    CHECK(lines[0]["view"]["moves"].size() == 1);
    CHECK(lines[1]["view"]["moves"].size() == 3);
    CHECK(lines[1]["view"]["moves"][1] == "a1");
    CHECK(lines[2].dump() == R"({"games":0,"mean_moves":0.0,"wins":0})");
}

TEST_CASE("a view is a request for the game's own solver") {
    const auto second_view = [](const char* game, const char* move) {
        return json_lines(run_command(fmt::format("referee {} --seed a", game), move))[1]["view"]
            .dump();
    };
    CHECK(json_lines(run_command("mines hint -", second_view("mines", "open 3,5")))[0].contains(
        "best"));
    CHECK(json_lines(run_command("baseball hint -",
                                 second_view("baseball", "guess 123")))[0]["candidates"] == 210);
    CHECK(json_lines(run_command("omok analyze --ms 0 -", second_view("omok", "stone h8")))[0]
              .contains("winner"));
}

TEST_CASE("a solver takes the rules from a view") {
    CHECK(json_lines(run_command("omok analyze --ms 0 -",
                                 R"({"moves":["s19"],"size":19,"rule":"korean"})"))[0]
              .contains("winner"));
    CHECK(json_lines(
              run_command("omok analyze --ms 0 -", R"({"moves":[],"size":19,"rule":"renju"})"))[0]
              .contains("error"));
    CHECK(json_lines(run_command("baseball hint -",
                                 R"({"digits":3,"zero":"no-zero"})"))[0]["candidates"] == 504);
    CHECK(json_lines(run_command("baseball hint -", R"({"digits":3,"zero":7})"))[0].contains(
        "error"));
}

TEST_CASE("an outside program cannot deal") {
    CHECK(json_lines(run_command("referee baseball", "secret 123\n"))[1].contains("error"));
    const auto lines = json_lines(run_command("referee mines --preset 2x2/1", "mines 8\n"));
    CHECK(lines[1]["error"] == "That move is out of turn.");
}

TEST_CASE("a seed gives the window's game first, and then others") {
    const std::string giving_up = "give-up\ngive-up\n";
    const auto lines = json_lines(run_command("referee baseball --seed a --games 2", giving_up));
    REQUIRE(lines.size() == 5);
    CHECK(lines[1]["status"] == "lost");
    CHECK(lines[1]["last_view"]["secret"] ==
          json_lines(run_command("baseball play --seed a --json", "give up"))[0]["secret"]);
    CHECK(lines[3]["last_view"]["secret"] != lines[1]["last_view"]["secret"]);
    CHECK(lines == json_lines(run_command("referee baseball --seed a --games 2", giving_up)));
}

TEST_CASE("what has nothing to win is refused") {
    for (const char* game : {"ladder", "ladder --preset classic", "baseball --preset helper"}) {
        const Printed refused = run_command(fmt::format("referee {}", game));
        CHECK(refused.status == 2);
        CHECK_CONTAINS(refused.errors, "nothing to win");
    }
    CHECK(run_command("referee mines --games 0").status == 2);
}

#ifndef _WIN32
TEST_CASE("the manual's bot plays its hundred games") {
    const std::string bot = source_path("docs/examples/mines_bot.py");
    CHECK_CONTAINS(read_file(source_path("docs/bots.md")).value(), read_file(bot).value());
    const Scratch scratch;
    CHECK(Process({"python3", bot, program_path()}, {}, scratch.path("log")).wait() == 0);
    const std::string result(trim(read_file(scratch.path("log")).value()));
    CHECK(result.starts_with("{'games': 100, 'wins': "));
    CHECK_CONTAINS(read_file(source_path("docs/bots.md")).value(), result);
}
#endif

TEST_CASE("baseball play answers in JSON") {
    CHECK(run_command("baseball play --secret 280 --json", "238\n12\n280\n999\n").out ==
          R"({"guess":"238","strikes":1,"balls":1,"status":"playing"})"
          "\n"
          R"({"error":"Too short: 3 digits are needed."})"
          "\n"
          R"({"guess":"280","strikes":3,"balls":0,"status":"won","secret":"280"})"
          "\n");
}

}  // namespace noripan::test
