#include <numeric>

#include "coding/programs.hpp"
#include "support/command_line.hpp"

namespace noripan::test::programs {
namespace {

using coding::Json;

coding::Check checked(std::string_view id, const std::string& text,
                      Script script = Script::javascript) {
    const Scratch scratch;
    return coding::check(*coding::find_exercise(id), write_code(scratch, script, text)).value();
}

coding::Failure slip(std::string_view id, std::string_view from, std::string_view to) {
    const coding::Check check = checked(id, with_change(code_of(id, Script::javascript), from, to));
    REQUIRE(check.failure);
    return *check.failure;
}

/// A listing that is no exercise, and the way to call its function.
class Listing {
public:
    Listing(std::string_view id, std::string_view function, Script script)
        : name_(coding::signature_in(script, function)),
          program_(
              coding::Program::start(write_code(scratch_, script, code_of(id, script))).value()) {}

    Json operator()(const Json& arguments) {
        program_.tell(Json{{"call", name_}, {"arguments", arguments}}.dump());
        return program_.next_answer().value()["result"];
    }

private:
    Scratch scratch_;
    std::string name_;
    coding::Program program_;
};

}  // namespace

TEST_CASE("the code that the inspector shows passes each exercise, in both languages") {
    CHECK(coding::all_exercises().size() == 8);
    for (const coding::RuleExercise* exercise : coding::all_exercises()) {
        for (const Script script : scripts) {
            const coding::Check check =
                checked(exercise->id, code_of(exercise->id, script), script);
            CHECK_MESSAGE(!check.failure, exercise->id, ": ",
                          check.failure.value_or(coding::Failure{}).arguments.dump());
            CHECK(check.cases == 200);
        }
    }
}

TEST_CASE("the code for the other rules is right too") {
    for (const Script script : scripts) {
        Listing chord("mines-chord", "chord", script);
        CHECK(chord(Json::parse(R"([["F?0", "11?"], 1, 1])")) == Json::parse("[[1, 0], [2, 1]]"));
        CHECK(chord(Json::parse(R"([["F?0", "12?"], 1, 1])")) == Json::array());
        Listing judge("mines-judge", "judge", script);
        CHECK(judge({true, 0}) == "lost");
        CHECK(judge({false, 0}) == "won");
        CHECK(judge({false, 3}) == "playing");
        // The sooner a win comes, the more it is worth.
        Listing search("tictactoe-search", "bestScore", script);
        CHECK(search(Json::array({"OO.XX....", "O"})) == 5);
        CHECK(search(Json::array({"O...X....", "O"})) == 0);
        CHECK(search(Json::array({"OO.OX...X", "X"})) == -3);
        const std::vector<std::string> rows = Listing("ladder-fill", "fill", script)({200, 50});
        const std::string signs = std::accumulate(rows.begin(), rows.end(), std::string());
        CHECK(signs.size() == 10'000);
        for (const auto& [sign, share] :
             {std::pair('.', 5000), {'-', 1667}, {'/', 1667}, {'\\', 1667}}) {
            CHECK(std::abs(std::ranges::count(signs, sign) - share) < 350);
        }
    }
}

TEST_CASE("a starter runs, and fails for want of an answer") {
    for (const coding::RuleExercise* exercise : coding::all_exercises()) {
        for (const Script script : scripts) {
            const coding::Check check = checked(
                exercise->id, coding::starter_of(exercise->id, script, Language::korean), script);
            REQUIRE(check.failure);
            CHECK(check.failure->fault(Language::english)
                      .starts_with("The function returned nothing"));
        }
    }
}

TEST_CASE("spreading in four directions is caught, on a field with few mines") {
    const auto failure = slip("mines-spread", "(i !== x || j !== y)", "(i === x) !== (j === y)");
    CHECK(failure.fault(Language::english).ends_with("should open too."));
    CHECK(std::ranges::count(failure.arguments.dump(), '*') <= 2);
}

TEST_CASE("a mine laid twice is caught") {
    CHECK(slip("mines-lay", "free.splice(at, 1)[0]", "free[at]")
              .fault(Language::english)
              .starts_with("A mine was laid twice"));
}

TEST_CASE("a ball that is also a strike is caught") {
    const auto failure = slip("baseball-score", "else if (secret", "if (secret");
    CHECK(failure.got[0] == failure.expected[0]);
    CHECK(failure.got[1] == failure.expected[0].get<int>() + failure.expected[1].get<int>());
}

TEST_CASE("a secret that can never start with 0 is caught") {
    const auto failure = slip("baseball-digits", "return secret;",
                              "return secret[0] === '0' ? drawSecret(length) : secret;");
    CHECK(failure.fault(Language::english).ends_with("place 1 never had a 0."));
}

TEST_CASE("secrets that only count upwards from a random digit are caught") {
    const auto check = checked(
        "baseball-digits",
        "const drawSecret = (n) => '01234567890123'.substr(Math.floor(Math.random() * 10), n);");
    CHECK(check.failure.value().fault(Language::english).starts_with("The same few secrets"));
}

TEST_CASE("a draw that is declared on a winning ninth move is caught") {
    const auto failure = slip("tictactoe-line", "const own",
                              "if (!rows.join().includes('.')) return 'drawn';\nconst own");
    CHECK(failure.got == "drawn");
    CHECK(failure.expected == "won");
}

TEST_CASE("every case has steps, and a sketch of any answer") {
    const Json answers = Json::parse(
        R"([null, 7, -1, 1e99, "", "가나다", [], [[99, -4]], [[]], {"a": 1}, true, [1, "2"]])");
    for (const coding::RuleExercise* exercise : coding::all_exercises()) {
        Random random("cases");
        for (int number = 0; number < coding::cases_of_an_exercise; number += 7) {
            const Json arguments = exercise->make_case(number, random);
            CHECK(coding::game_of(*exercise)->match_of(exercise->steps(arguments))->size() > 0);
            for (const Json& answer : answers) {
                CHECK(exercise->sketch(arguments, answer).size.count() > 0);
                CHECK((exercise->fault_in == nullptr || exercise->fault_in(arguments, answer)));
            }
        }
    }
}

TEST_CASE("the command line writes an exercise once, and checks it") {
    const Scratch scratch;
    const std::vector<std::string> make{"code", "new", "baseball-score", scratch.path("새 폴더"),
                                        "--json"};
    const std::string path = Json::parse(run_words(make).out)["file"];
    const Printed failed = run_words({"code", "check", path, "--json"});
    CHECK(failed.status == 1);
    CHECK(Json::parse(failed.out)["failure"]["input"].size() == 2);

    scratch.write("새 폴더/baseball_score.js", code_of("baseball-score", Script::javascript));
    CHECK(run_words(make).status == 1);
    CHECK(run_words({"code", "check", path, "--json"}).out == "{\"passed\":true,\"cases\":200}\n");
    CHECK(Json::parse(run_command("code list --json").out)["exercises"].size() == 8);
}

}  // namespace noripan::test::programs
