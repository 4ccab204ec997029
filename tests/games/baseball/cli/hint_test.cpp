#include "support/check.hpp"
#include "support/command_line.hpp"

namespace noripan::test {

TEST_CASE("baseball hint takes tries as arguments and as requests") {
    const std::string answer = run_command("baseball hint --digits 4 0123=1S1B --json").out;
    CHECK_CONTAINS(answer, R"("candidates":720,"optimal":true)");
    const Printed lines = run_command("baseball hint -", R"({"digits": 6}
{"digits": 4, "history": [{"guess": "0123", "strikes": 3, "balls": 1}]}
{"digits": 4, "history": [3]}
{"digits": 4, "history": [{"guess": "0123", "strikes": 1, "balls": 1}]})");
    CHECK_CONTAINS(lines.out, "from 3 to 5");
    CHECK_CONTAINS(lines.out, "no other place");
    CHECK_CONTAINS(lines.out, "must be a list");
    CHECK(lines.out.ends_with(answer));
}

TEST_CASE("baseball hint names the tries that conflict") {
    const Printed printed = run_command("baseball hint 012=아웃 345=1s 210=1볼");
    CHECK(printed.status == 1);
    CHECK_CONTAINS(printed.errors, "Tries 1 and 3");
    CHECK_CONTAINS(run_command("baseball hint 012").errors, "0123=1S1B");
}

TEST_CASE("baseball strategy makes the three-digit strategy again") {
    CHECK_CONTAINS(run_command("baseball strategy --digits 3 --tries 6").out,
                   "3576 guesses in all, and at most 6");
    CHECK(run_command("baseball strategy --digits 3 --tries 5").status == 1);
}

}  // namespace noripan::test
