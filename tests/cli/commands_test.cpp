#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test {

TEST_CASE("baseball play scores each line and refuses bad ones without failing") {
    const Printed game =
        run_command("baseball play --secret 280", "134\n12\n\n ２ ３８\r\n820\n028\n280\n999\n");
    CHECK(game.status == 0);
    CHECK(game.out == "0B0S\nToo short: 3 digits are needed.\n1B1S\n2B1S\n3B\n3S\n"
                      "You won in 5 tries! The secret was 280.\n");

    CHECK(run_command("baseball play --preset four --secret 0123 --lang ko", "0219\n포기").out ==
          "S: 1,B: 2\n포기했습니다. 정답은 0123입니다.\n");
    CHECK(run_command("baseball play --seed a", "quit").out ==
          run_command("baseball play --seed a", "give up").out);
    CHECK(run_command("baseball play --secret 112").status == 1);
}

TEST_CASE("a line past the limit is refused and the dialogue goes on") {
    const Printed game =
        run_command("baseball play --secret 280", std::string(max_input_bytes + 9, '1') + "\n134");
    CHECK(game.out == "A line can be at most 16 MiB.\n0B0S\n");
}

TEST_CASE("ladder shell has the four operations") {
    std::string empty;
    for (int row = 0; row < 5; ++row) {
        empty += "|   |   |   |   |\n";
    }
    const std::string filled = run_command("ladder shell --seed 1", "randomFill").out;
    CHECK(filled != empty);
    CHECK(run_command("ladder shell --seed 1", "randomFill\ndisplay\nreset\nanalyze\nexit\ndisplay")
              .out == filled + filled + empty + "true\n");
    CHECK_CONTAINS(run_command("ladder shell", "fly").out,
                   "reset, randomFill, analyze, display, exit");
}

TEST_CASE("ladder check judges a picture") {
    const Scratch scratch;
    const auto check = [&](std::string_view picture, const std::string& flags) {
        return run_command("ladder check " + scratch.write("picture", picture) + flags);
    };
    CHECK(check("\xEF\xBB\xBF|\\-\\|\\-\\|   |   |\r\n\r\n", " --json").out ==
          "{\"valid\":true,\"ends\":[1,2,0,3,4]}\n");
    CHECK(check("|---|---|", " --json").out == "{\"valid\":false,\"ends\":null}\n");
    CHECK(check("|---|---|", "").out ==
          "The ladder is invalid.\nRow 1: the rungs in gaps 1 and 2 share a point.\n");
    CHECK(check("|---|\n|===|", "").status == 1);
    CHECK_CONTAINS(check("|---|\n|===|", "").errors, "Line 2");
    CHECK_CONTAINS(run_command("ladder check " + scratch.path("none")).errors, "no such file");
}

TEST_CASE("tictactoe solve values each free cell for the mover") {
    CHECK(run_command("tictactoe solve OO.XX.OX. --json").out ==
          R"({"moves":[{"cell":[2,0],"value":"win"},{"cell":[2,1],"value":"draw"},)"
          R"({"cell":[2,2],"value":"loss"}]})"
          "\n");
    CHECK(run_command("tictactoe solve OOOXX.... --json").out == "{\"moves\":[]}\n");
    CHECK(run_command("tictactoe solve XX.......").status == 1);
}

TEST_CASE("bad usage has status 2 and names its cause") {
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"play", "GAME"},
             {"play chess", "chess"},
             {"play mines --preset huge", "expert"},
             {"play mines --size 100x100", "640x480"},
             {"play mines --scale nan", "--scale"},
             {"play mines --theme pink", "light, dark"},
             {"play mines --fast", "--fast"},
             {"play mines --seed", "--seed"},
             {"ladder", "draw, verify, shell, check"},
             {"ladder shell --lang fr", "en, ko"},
             {"tictactoe solve --lang ko", "필요합니다"},
         }) {
        const Printed answer = run_command(arguments);
        CHECK(answer.status == 2);
        CHECK(answer.out.empty());
        CHECK_CONTAINS(answer.errors, cause);
    }
    CHECK(run_command("play mines --preset 9x9/81").status == 1);
}

TEST_CASE("help and the version are printed without a window") {
    CHECK(run_command("--version").out.starts_with("noripan 0."));
    CHECK_CONTAINS(run_command("--help").out, "tictactoe");
    CHECK_CONTAINS(run_command("ladder check --help --lang ko").out, "사용법");
    CHECK(run_command("play mines --help").status == 0);
    CHECK(run_command("").status == -1);
}

}  // namespace noripan::test
