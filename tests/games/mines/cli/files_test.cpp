#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "games/mines/replay_files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test {

TEST_CASE("info gives a replay's figures and says where it came from") {
    const Scratch scratch;

    CHECK_CONTAINS(run_command("info " + scratch.write("cut", as_rmv({}, 1).substr(0, 40))).errors,
                   "RMV: The file is cut off.");

    const Printed printed = run_command("info " + scratch.write("whole", as_rmv({}, 1)));
    CHECK_CONTAINS(printed.out, "0.92 3BV/s");
    CHECK_CONTAINS(printed.out, "놀이");
    CHECK(printed.out.find(tournament_token) == std::string::npos);
}

TEST_CASE("odds and hints take a .mine position") {
    const Scratch scratch;
    const std::string file = scratch.write("a.mine", "5x3x2\r\n001FH\r\n0012H\r\n0001H\r\n");
    CHECK_CONTAINS(run_command("mines odds --json " + file).out, "[null,null,null,null,0.5]");
    CHECK_CONTAINS(run_command("mines hint --json " + file).out, R"("safe":[[4,0]])");
}

TEST_CASE("the reference replays give their expected figures" * doctest::test_suite("reference")) {
    const auto folder = reference_path("replays/");
    if (!folder) {
        MESSAGE("Skipped: NORIPAN_REFERENCE_DATA is not set.");
        return;
    }
    std::ifstream list(*folder + "expected.jsonl");
    int files = 0;
    for (std::string line; std::getline(list, line); ++files) {
        const auto row = nlohmann::json::parse(line);
        const std::string file = row["file"];
        const Printed printed = run_command(fmt::format(
            "info --json {}{}{}", *folder, file, contains(file, "gbk") ? " --encoding GBK" : ""));
        CAPTURE(file);
        REQUIRE(printed.errors == "");
        const auto answer = nlohmann::json::parse(printed.out);
        auto expected = answer;
        expected.update(row["expected"]);
        CHECK(answer.dump() == expected.dump());
    }
    CHECK(files > 0);
}

}  // namespace noripan::test
