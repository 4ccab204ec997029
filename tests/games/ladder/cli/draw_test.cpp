#include <nlohmann/json.hpp>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test {

TEST_CASE("ladder draw pairs names with results as its picture does") {
    const Scratch scratch;
    const auto draw = nlohmann::json::parse(
        run_command("ladder draw --names 가,나,😀 --results x,y,z --seed 1 --json").out);
    CHECK(draw["names"] == nlohmann::json::array({"가", "나", "😀"}));
    CHECK(draw["seeded"] == true);
    std::string picture;
    for (const std::string row : draw["picture"]) {
        picture += row + '\n';
    }
    CHECK(
        nlohmann::json::parse(
            run_command("ladder check --json " + scratch.write("picture", picture)).out)["ends"] ==
        draw["ends"]);
    for (int rail = 0; rail < 3; ++rail) {
        CHECK(draw["pairs"][rail]["result"] == draw["results"][draw["ends"][rail].get<int>()]);
    }
}

TEST_CASE("running ladder draw again is a numbered redraw") {
    const Scratch scratch;
    const std::string command = "ladder draw --names a,b --data-dir " + scratch.path("data");
    CHECK_FALSE(contains(run_command(command).out, "Redraw"));
    CHECK_CONTAINS(run_command(command).out, "draw 2 for this group");
}

TEST_CASE("ladder draw names both numbers, and the columns of an ambiguous table") {
    const Scratch scratch;
    CHECK_CONTAINS(run_command("ladder draw --names a").errors,
                   "2 to 100 names, but there is only 1");
    CHECK_CONTAINS(run_command("ladder draw --names a,b,c --results x,y").errors,
                   "3 names but 2 results");
    CHECK_CONTAINS(run_command("ladder draw --names a," + std::string(61, 'b')).errors,
                   "the most is 60");
    const std::string table =
        "ladder draw --seed 1 --names-file " + scratch.write("table.csv", "a,x\nb,y\n");
    CHECK(run_command(table).status == 1);
    CHECK_CONTAINS(run_command(table).errors, "--column");
    CHECK(run_command(table + " --column 2").out.starts_with("x, y\n"));
}

TEST_CASE("any change to the sealed part of a draw fails verify, and later moves are listed") {
    const Scratch scratch;
    const std::string path = scratch.path("draw.noripan");
    const std::string seal = nlohmann::json::parse(
        run_command("ladder draw --names a,b,c --seed 1 --json --save " + path).out)["seal"];
    const std::string saved = *read_file(path);
    const auto verify = [&](const std::string& file) {
        return run_command("ladder verify --json --seal " + seal + ' ' +
                           scratch.write("changed", file));
    };
    CHECK(verify(saved).out.starts_with("{\"verified\":true"));

    for (const std::string_view line : {"setup draw ", "0 hidden "}) {
        for (std::size_t at = saved.find(line) + line.size(); saved[at] != '\n'; ++at) {
            for (const char other : {'0', '2', '.', '-'}) {
                std::string changed = saved;
                if (std::exchange(changed[at], other) != other && saved[at] != ' ') {
                    CAPTURE(changed);
                    const Printed printed = verify(changed);
                    REQUIRE(printed.status == 1);
                    REQUIRE(printed.out == "{\"verified\":false}\n");
                }
            }
        }
    }
    const std::string later =
        std::string(saved).insert(saved.find("0 trace"), "0 swap 0,2\n0 rung 1,0 -\n");
    CHECK_CONTAINS(verify(later).out,
                   R"("swaps":[["a","c"]],"rungs":[{"gap":[1,0],"rung":"---"}])");
}

TEST_CASE_FIXTURE(Scratch, "a list in a code page is read as told, and a guess is owned up to") {
    const std::string draw = "ladder draw --seed 1 --json --names-file " +
                             write("names", "\xD5\xC5\xCE\xB0\n\xCD\xF5\xB7\xBC\n");
    const Printed told = run_command(draw + " --encoding gbk");
    CHECK_CONTAINS(told.out, R"("names":["张伟","王芳"])");
    CHECK(told.errors.empty());

    const std::string korean =
        write("korean", "\xB9\xF8\xC8\xA3,\xC0\xCC\xB8\xA7\n1,\xB1\xE8\xB9\xCE\xBC\xF6\n2,"
                        "\xC0\xCC\xBC\xAD\xBF\xAC\n");
    const Printed guessed = run_command("ladder draw --seed 1 --names-file " + korean);
    CHECK(guessed.status == 0);
    CHECK_CONTAINS(guessed.errors, "read as CP949");
    CHECK_CONTAINS(guessed.errors, "--encoding");

    const Printed wrong = run_command(draw + " --encoding UTF-8");
    CHECK(wrong.status == 1);
    CHECK_CONTAINS(wrong.errors, "cannot be read as UTF-8");
    CHECK(run_command(draw + " --encoding Klingon").status == 2);
}

}  // namespace noripan::test
