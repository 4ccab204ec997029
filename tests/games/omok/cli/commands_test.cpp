#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "games/omok/cli/gomocup_terms.hpp"
#include "games/omok/positions.hpp"
#include "os/cores.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test::omok_commands {

using nlohmann::json;

json analysis(std::string_view options, const std::string& request) {
    return json::parse(run_command(fmt::format("omok analyze {} -", options), request).out);
}

/// A line each, after a start on 15x15 with instant moves.
std::vector<std::string> engine_says(const std::string& commands) {
    const std::string said =
        run_command("omok engine", "INFO timeout_turn 0\r\nSTART 15\r\n" + commands).out;
    std::vector<std::string> lines;
    for (std::string_view rest = said; !rest.empty();) {
        lines.emplace_back(take_until(rest, '\n'));
    }
    REQUIRE(lines.at(0) == "OK");
    return {lines.begin() + 1, lines.end()};
}

TEST_CASE("omok analyze answers for the side to move") {
    const std::string fork =
        R"({"black": ["f8", "g8", "h6", "h7"], "white": ["a1", "o1", "a15", "o15"]})";
    CHECK(analysis("--rule renju --ms 0", fork) ==
          json::parse(R"({"winner": null, "forbidden": ["h8"], "best": null, "win_in": null})"));
    CHECK(analysis("--ms 50", fork)["win_in"] == 5);
    CHECK(analysis("--ms 50", R"({"moves": []})")["best"] == "h8");
    CHECK(
        analysis(
            "--ms 0",
            R"({"black": ["a1", "a2", "a3", "a4", "a5", "o1"], "white": ["c1", "e1", "g1", "i1", "k1"]})")
            ["winner"] == "black");
    CHECK_CONTAINS(run_command("omok analyze --ms 50 " + with_idle_white("e8f8g8h8")).out,
                   "Forced win in 1,");
}

TEST_CASE("omok analyze says what is wrong with a position") {
    const auto error = [](const std::string& request) {
        return analysis("--ms 0", request).at("error").get<std::string>();
    };
    CHECK_CONTAINS(error(R"({"moves": ["h8", "h8", "?"]})"), "Move 2 (h8)");
    CHECK_CONTAINS(error(R"({"moves": ["h8", "8h"]})"), "Move 2 is not a point");
    CHECK_CONTAINS(error(R"({"black": ["p1"], "white": []})"), "p1");
    CHECK_CONTAINS(error(R"({"black": [], "white": ["a1"]})"), "Black moves first");
    CHECK_CONTAINS(run_command("omok analyze " + with_idle_white("a8b8c8d8e8")).errors,
                   "Move 10 (i15) comes after the end");
    CHECK_CONTAINS(error("{}"), "\"moves\"");
    CHECK(run_command("omok analyze --rule renju --size 19 h8").status == 2);
}

TEST_CASE("omok bench visits the same nodes each time") {
    const auto bench = [] {
        return json::parse(run_command("omok bench --nodes 2000 --json").out);
    };
    const json first = bench();
    CHECK(first["nodes"] >= 12'000);
    CHECK(first["nodes"] == bench()["nodes"]);
}

TEST_CASE("the engine still answers when the last free point is banned") {
    const std::array rows{"111.112", "2221221", "1122112", "2211221", "1222112"};
    std::string board = "INFO rule 4\nRECTSTART 7,5\nBOARD\n";
    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 7; ++x) {
            board += rows[y][x] == '.' ? "" : fmt::format("{},{},{}\n", x, y, rows[y][x]);
        }
    }
    CHECK(engine_says(board + "DONE\n") == std::vector<std::string>{"OK", "3,0"});
}

TEST_CASE("the engine plays, takes back and restarts") {
    const auto said = engine_says("begin\nTAKEBACK 7,7\nTURN 7,7\nRESTART\nBEGIN\nRECTSTART "
                                  "20,9\nBEGIN\nABOUT\nEND\nABOUT\n");
    REQUIRE(said.size() == 8);
    CHECK(said[0] == "7,7");
    CHECK(said[1] == "OK");
    CHECK(steps_between(parse_cell(said[2]).value(), {7, 7}) <= 3);
    CHECK(said[4] == "7,7");
    CHECK(said[6] == "10,4");
    CHECK_CONTAINS(said[7], "name=\"Noripan\"");
}

TEST_CASE("the engine follows the rule that it is given") {
    const std::string board =
        "BOARD\n0,7,1\n1,7,1\n2,7,1\n4,7,1\n5,7,1\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n9,9,2\nDONE\n";
    CHECK(engine_says(board).at(0) == "3,7");
    CHECK(engine_says("INFO rule 1\n" + board).at(0) == "4,0");
    CHECK(engine_says("INFO rule 4\n" + board).at(0) == "4,0");
    CHECK(engine_says("INFO rule 8\n" + board).at(0).starts_with("ERROR"));
}

TEST_CASE("the engine answers a bad command once, and goes on as before") {
    for (const char* bad :
         {"START 99", "START x", "TURN 15,0", "TURN", "TAKEBACK 1,1", "BOARD\n1,1,2\n1,1,1\nDONE",
          "BOARD\n1,1,1\nDONE", "BOARD\nx\n1,1,3\nDONE", "DANCE", "SWAP2BOARD\n1,1\nDONE"}) {
        CAPTURE(bad);
        const auto said = engine_says(fmt::format("{}\nINFO no such\nINFO rule x\nBEGIN\n", bad));
        REQUIRE(said.size() == 2);
        CHECK((said[0].starts_with("ERROR ") || said[0].starts_with("UNKNOWN ")));
        CHECK(said[1] == "7,7");
    }
    CHECK(run_command("omok engine", "BEGIN\n").out.starts_with("ERROR"));
}

TEST_CASE("the engine plans within the limits that it is given") {
    omok::GomocupTerms terms;
    terms.note("timeout_turn", "1000");
    CHECK(terms.time_for_move() < Millis(1000));
    CHECK(terms.time_for_move() > Millis(900));
    terms.note("timeout_match", "3000");
    terms.spend(Millis(2900));
    CHECK(terms.time_for_move() < Millis(20));
    terms.note("time_left", "-5");
    CHECK(terms.time_for_move() == Millis(0));

    terms.note("timeout_turn", "30000");
    terms.note("max_memory", "8589934592");
    CHECK(terms.memory_bytes() == 64 << 20);
    terms.note("max_memory", "33554432");
    CHECK(terms.memory_bytes() <= 8 << 20);
    CHECK(terms.threads() == 1);
    terms.note("thread_num", "100000");
    CHECK(terms.threads() == std::min(core_count(), 32));
}

TEST_CASE("info lists an Omok game's moves, even if they look like hex") {
    const Scratch scratch;
    const json info =
        json::parse(run_command("info --json " + scratch.write("list", "a1 b2 c3 d4")).out);
    CHECK(info["game"] == "omok");
    CHECK(info["size"] == 15);
    CHECK(info["moves"] == json{"a1", "b2", "c3", "d4"});
    CHECK_CONTAINS(run_command("info " + scratch.write("bad", "a1b2a1d4")).errors, "Move 3 (a1)");
}

TEST_CASE("Yixin-Board's start has the height too") {
    CHECK(engine_says("start 15 15\nstart 15 3\n") ==
          std::vector<std::string>{"OK", "ERROR the size must be 5 to 20"});
}

TEST_CASE("analyze lists the best lines, the best move's first") {
    const json answer =
        analysis("--ms 200 --lines 3", R"({"moves":["f8","a1","g8","o1","h8","a15"]})");
    REQUIRE(answer["lines"].size() == 3);
    CHECK(answer["lines"][0]["moves"][0] == answer["best"]);
    CHECK(answer["lines"][0]["moves"].size() == 3);
    CHECK(answer["lines"][0]["chance"] == 1);
}

TEST_CASE("analyze takes a number of threads") {
    const std::string fork = R"({"moves": ["f8", "a1", "g8", "o1", "h6", "a15", "h7", "o15"]})";
    CHECK(analysis("--ms 50 --threads 1", fork)["win_in"] == 5);
    CHECK(analysis("--ms 50 --threads 256", fork)["win_in"] == 5);
    CHECK_CONTAINS(run_command("omok analyze --threads 0 h8").errors, "--threads");
}

TEST_CASE("Renju's bans and Gomocup's records match the reference data" *
          doctest::test_suite("reference")) {
    if (!reference_path("")) {
        MESSAGE("Skipped: NORIPAN_REFERENCE_DATA is not set.");
        return;
    }
    int checked = 0;
    std::ifstream positions(reference_path("renju_forbidden.jsonl").value());
    for (std::string line; std::getline(positions, line); ++checked) {
        CHECK(analysis("--rule renju --ms 0", line)["forbidden"] == json::parse(line)["forbidden"]);
    }
    std::ifstream index(reference_path("psq/index.jsonl").value());
    for (std::string line; std::getline(index, line); ++checked) {
        const json entry = json::parse(line);
        const std::string path = reference_path("psq/" + entry["file"].get<std::string>()).value();
        const json info = json::parse(run_command("info --json " + path).out);
        std::string moves;
        for (const json& move : info["moves"]) {
            moves += move.get<std::string>();
        }
        CHECK(moves == entry["pos"].get<std::string>());
        CHECK(info["size"] == entry["size"]);
        CHECK(info["rule"] == entry["rule"]);
    }
    CHECK(checked > 200);
}

TEST_CASE("Yixin-Board's rule 2 is Renju, and its limit on nodes and its stop are obeyed") {
    const std::string stones = "board\n7,7,2\n7,8,1\n8,8,2\ndone\n";
    CHECK(engine_says("INFO rule 2\n" + stones).at(0).starts_with("ERROR"));
    const std::string long_turns = "start 15 15\nINFO rule 2\nINFO timeout_turn 2000000\n";
    for (const std::string& commands :
         {"INFO max_node 2000\n" + stones, stones + "yxstop\nyxstop\n",
          stones + "INFO time_left 2000000\nyxstop\n"}) {
        const std::vector said = engine_says(long_turns + commands);
        REQUIRE(said.size() == 2);
        CHECK(parse_cell(said[1]));
    }
}

TEST_CASE_FIXTURE(Scratch, "info says when a record's text is not read, and takes its encoding") {
    const std::string command = "info --json " + write("game.sgf", "(;PB[Jos\xE9]PW[b];B[hh])");
    CHECK_CONTAINS(run_command(command).errors, "--encoding");
    CHECK_CONTAINS(run_command(command).out, R"("moves":["h8"])");
    CHECK(run_command(command + " --encoding CP1252").errors == "");
    CHECK_CONTAINS(run_command(command + " --encoding CP1252").out, "José");
    CHECK(run_command(command + " --encoding nonsense").status == 2);
}

}  // namespace noripan::test::omok_commands
