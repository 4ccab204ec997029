#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using Json = nlohmann::json;

const std::string corner = R"({"width": 2, "height": 2, "mines": 1, "rows": ["1?", "F?"]})";

}  // namespace

TEST_CASE("mines odds answers a file for people and for scripts") {
    const Scratch scratch;
    const std::string path = scratch.write("position.json", "\xEF\xBB\xBF" + corner + "\r\n");
    CHECK_CONTAINS(run_command("mines odds " + path).out, "  . 33\n 33 33");
    const Json answer = Json::parse(run_command("mines odds --json " + path).out);
    CHECK(answer["exact"] == true);
    CHECK(answer["probability"][0][0].is_null());
    CHECK(answer["probability"][1][0].get<double>() == doctest::Approx(1.0 / 3).epsilon(1e-15));
}

TEST_CASE("a bad request line gets an error and the rest go on") {
    const std::vector<std::pair<std::string, std::string>> bad{
        {"{", "not JSON"},
        {"[]", "JSON object"},
        {std::string(40, '[') + std::string(40, ']'), "at most 32 deep"},
        {R"({"width": 256, "height": 1})", "from 1 to 255"},
        {R"({"width": 1e999})", "too large"},
        {R"({"width": 2, "height": 1, "mines": 1, "rows": ["1"]})", "the width is 2"},
        {R"({"width": 2, "height": 1, "mines": 1, "rows": ["9?"]})", "0 to 8"},
        {R"({"width": 2, "height": 1, "mines": 1, "rows": ["2?"]})", "impossible"},
    };
    for (const auto& [line, cause] : bad) {
        const Printed printed = run_command("mines hint -", fmt::format("{}\n{}", line, corner));
        CHECK(printed.status == 0);
        CHECK(printed.out.starts_with("{\"error\":"));
        CHECK_CONTAINS(printed.out, cause);
        CHECK_CONTAINS(printed.out, "\n{\"safe\":[],\"best\":[");
    }
}

TEST_CASE("mines hint lists every safe cell and gives its reason in either language") {
    const std::string request = R"({"width": 5, "height": 1, "mines": 1, "rows": ["?1?1?"]})";
    const Json answer = Json::parse(run_command("mines hint -", request).out);
    CHECK(answer["safe"] == Json::parse("[[0, 0], [4, 0]]"));
    CHECK(answer["best"] == Json::parse("[0, 0]"));
    CHECK_CONTAINS(answer["reason"].get<std::string>(), "mine count");
    CHECK_CONTAINS(run_command("mines hint - --lang ko", request).out, "전체 지뢰 수");
}

TEST_CASE("mines deal keeps the start clear and repeats with a seed") {
    const std::string command =
        "mines deal --board 8x4/9 --start 7,0 --no-guess --count 3 --seed a --json";
    const std::string out = run_command(command).out;
    CHECK(out == run_command(command).out);
    CHECK(std::ranges::count(out, '\n') == 3);
    CHECK(std::ranges::count(out, '*') == 27);
    const Json first = Json::parse(out.substr(0, out.find('\n')));
    CHECK(first["start"] == Json::parse("[7, 0]"));
    CHECK(first["rows"][1].get<std::string>().ends_with(".."));

    CHECK(run_command("mines deal --board 9x9/81").status == 1);
    CHECK(run_command("mines deal --start 10,0").status == 1);
    CHECK(run_command("mines deal --count 0").status == 2);
}

TEST_CASE("mines autoplay gives one result for a seed whatever the thread count") {
    const auto play = [](const std::string& threads) {
        return Json::parse(run_command("mines autoplay --preset beginner --first-click safe "
                                       "--games 300 --seed a --json --threads " +
                                       threads)
                               .out);
    };
    const Json one = play("1");
    CHECK(one["wins"] == play("3")["wins"]);
    CHECK(one["wins"] > 255);
    CHECK(one["interval_95"][0] < one["win_rate"]);
    CHECK(one["interval_95"][1] > one["win_rate"]);
}

}  // namespace noripan::test
