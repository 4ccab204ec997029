#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test::brought_files {

using nlohmann::json;

/// A file that is ambiguous may instead be refused, or read with a warning that names each entry
/// that is in doubt.
bool says_so(const Printed& printed, const json& answer, const json& right) {
    if (printed.status != 0 || !right.contains("names")) {
        return !printed.errors.empty();
    }
    for (const auto& [list, other] :
         {std::pair(answer["names"], right["names"]), {right["names"], answer["names"]}}) {
        for (const json& name : list) {
            if (std::count(other.begin(), other.end(), name) == 0 &&
                !contains(printed.errors, name.get<std::string>())) {
                return contains(printed.errors, "--encoding");
            }
        }
    }
    return true;
}

void check_file(const std::string& folder, const json& row) {
    const Scratch scratch;
    const Printed printed =
        run_command(fmt::format("{} {}{} --json --data-dir {}", row["command"].get<std::string>(),
                                folder, row["file"].get<std::string>(), scratch.path("data")));
    INFO(row.dump(), " gave ", printed.out.substr(0, 400), printed.errors);
    if (row.contains("refusal")) {
        CHECK(printed.status == 1);
        CHECK(contains(printed.errors, row["refusal"].get<std::string>()));
        return;
    }
    const json answer = json::parse(printed.status == 0 ? printed.out : "{}");
    json expected = answer;
    expected.update(row["right"]);
    CHECK((answer == expected ||
           (row.value("or_says_so", false) && says_so(printed, answer, row["right"]))));
}

TEST_CASE("lists and records that others have saved come out right" *
          doctest::test_suite("reference")) {
    for (const char* name : {"inputs/", "failing/"}) {
        const auto folder = reference_path(name);
        if (!folder) {
            MESSAGE("Skipped: NORIPAN_REFERENCE_DATA is not set.");
            return;
        }
        int files = 0;
        std::ifstream list(*folder + "expected.jsonl");
        for (std::string line; std::getline(list, line); ++files) {
            check_file(*folder, json::parse(line));
        }
        CHECK(files > 0);
    }
}

}  // namespace noripan::test::brought_files
