// How each of Omok's levels scores against the one below, from an empty board.

#include <fmt/core.h>

#include "support/benchmark.hpp"
#include "support/omok_positions.hpp"

namespace noripan::test {
namespace {

using namespace inarow;

void compare_levels() {
    Random random("levels");
    for (int level = 1; level < std::ssize(Omok::level_names.words); ++level) {
        const auto higher = static_cast<Omok::Level>(level);
        const auto lower = static_cast<Omok::Level>(level - 1);
        // The master thinks for seconds.
        const int pairs = higher == Omok::Level::master ? 5 : 100;
        int wins = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            wins += winner_between({higher, lower}, Rule::freestyle, random) == black ? 1 : 0;
            wins += winner_between({lower, higher}, Rule::freestyle, random) == white ? 1 : 0;
        }
        fmt::print("{} beats {} in {} of {} games\n", Omok::level_names[higher],
                   Omok::level_names[lower], wins, 2 * pairs);
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::compare_levels);
}
