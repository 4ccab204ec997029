#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "console/json.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/sweep.hpp"

namespace noripan::test {

/// What `noripan puzzle` prints, of which no two in a row may be the same.
inline std::vector<cli::JsonRequest> printed_puzzles(std::string_view game, int level, int count) {
    const Printed printed =
        run_command(fmt::format("puzzle {} --level {} --count {} --seed test", game, level, count));
    REQUIRE(printed.status == 0);
    std::vector<cli::JsonRequest> puzzles;
    std::string_view before;
    for (std::string_view rest = printed.out; !rest.empty();) {
        const std::string_view line = take_until(rest, '\n');
        CHECK(std::exchange(before, line) != line);
        puzzles.push_back(cli::JsonRequest::parse(line));
    }
    REQUIRE(std::ssize(puzzles) == count);
    return puzzles;
}

}  // namespace noripan::test
