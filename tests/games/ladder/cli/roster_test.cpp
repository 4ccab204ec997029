#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

Printed draw_from(const std::string& roster, const std::string& options = "") {
    return run_command("ladder draw --seed 1 --json --names-file " +
                       source_path("tests/fixtures/rosters/" + roster) + options);
}

}  // namespace

TEST_CASE("a workbook's sheets are read, and what is chosen or left out is said") {
    const Printed first = draw_from("classes.xlsx");
    CHECK(nlohmann::json::parse(first.out)["names"].size() == 28);
    CHECK_CONTAINS(first.errors, "2반");
    CHECK_CONTAINS(first.errors, "합계");

    const Printed other = draw_from("classes.xlsx", " --sheet 3반");
    CHECK_CONTAINS(other.out, R"("names":["김민수","이가은","박지훈"])");
    CHECK_CONTAINS(other.errors, "hides");
    CHECK(draw_from("classes.xlsx", " --sheet 숨김").status == 1);
}

TEST_CASE("a sheet that unpacks past the limit, or a workbook that is cut short, is refused") {
    const Printed large = draw_from("unpacks-to-17-mib.xlsx", " --sheet 2반");
    CHECK(large.status == 1);
    CHECK_CONTAINS(large.errors, "too long");

    const Scratch scratch;
    const std::string whole = *read_file(source_path("tests/fixtures/rosters/classes.xlsx"));
    const Printed cut = run_command("ladder draw --names-file " +
                                    scratch.write("cut.xlsx", whole.substr(0, whole.size() / 2)));
    CHECK(cut.status == 1);
    CHECK_CONTAINS(cut.errors, "workbook");
}

TEST_CASE("teams leave out the absent and meet their conditions, and nothing names a pair") {
    const Scratch scratch;
    const std::string saved = scratch.path("draw.noripan");
    const auto draw = nlohmann::json::parse(
        draw_from("classes.xlsx", " --team-size 4 --balance 성별 --absent 홍나린,전해솔 --apart "
                                  "강하늘,윤바다 --title 과학 --save " +
                                      saved)
            .out);
    CHECK(draw["names"].size() == 26);
    CHECK(draw["teams"].size() == 7);
    for (const nlohmann::json& team : draw["teams"]) {
        CHECK(std::ranges::count(team, "강하늘") + std::ranges::count(team, "윤바다") < 2);
    }
    CHECK_CONTAINS(*read_file(saved), "title=과학 absent=2 balance=성별 apart=1 1 강하늘,");
    CHECK(run_command("ladder verify " + saved + " --seal " + draw["seal"].get<std::string>())
              .status == 0);
}

TEST_CASE("conditions that cannot be met say which to loosen, and a stranger's name is refused") {
    const Printed pairs =
        run_command("ladder draw --names a,b,c,d --teams 2 --apart a,b --apart b,c --apart a,c");
    CHECK(pairs.status == 1);
    CHECK_CONTAINS(pairs.errors, "pair");
    CHECK_CONTAINS(run_command("ladder draw --names a,b,c --absent x").errors, "--absent");
    CHECK_CONTAINS(draw_from("classes.xlsx", " --teams 2 --balance 키").errors, "성별");
}

TEST_CASE_FIXTURE(Scratch, "a list in no named encoding is refused by name, unless it is Korean") {
    using namespace std::string_view_literals;
    const auto draw = [&](std::string_view bytes, const std::string& options = "") {
        return run_command("ladder draw --seed 1 --json --names-file " + write("list.txt", bytes) +
                           options);
    };
    const std::string_view western = "Jos\xE9\nM\xFCller\n";
    CHECK(draw(western).status == 1);
    CHECK_CONTAINS(draw(western).errors, "--encoding");
    CHECK_CONTAINS(draw(western, " --encoding windows-1252").out, R"(["José","Müller"])");
    for (const std::string_view with_nul : {"a\0\n\0b\0"sv, "가은\0\n민수\n"sv}) {
        CHECK(draw(with_nul).status == 1);
        CHECK_CONTAINS(draw(with_nul).errors, "NUL");
    }
    CHECK_CONTAINS(draw("a\0\n\0b\0"sv, " --encoding UTF-16LE").out, R"(["a","b"])");
}

TEST_CASE_FIXTURE(Scratch, "balancing on a column that is mostly empty gets a warning") {
    const std::string file =
        write("list.csv", "반,이름\n1반,윤가은\n,한민수\n,배지훈\n2반,오서연\n,임도윤\n");
    CHECK_CONTAINS(
        run_command("ladder draw --seed 1 --teams 2 --balance 반 --names-file " + file).errors,
        "empty");
}

}  // namespace noripan::test
