// How each of Omok's levels scores against the one below, from an empty board.

#include <fmt/format.h>

#include "games/omok/positions.hpp"
#include "support/benchmark.hpp"

namespace noripan::test {
namespace {

using namespace omok;

void compare_levels() {
    Random random("levels");
    for (int level = 1; level < std::ssize(Game::level_names.words); ++level) {
        const auto higher = static_cast<Game::Level>(level);
        const auto lower = static_cast<Game::Level>(level - 1);
        // The master thinks for seconds.
        const int pairs = higher == Game::Level::master ? 5 : 100;
        int wins = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            wins += winner_between({higher, lower}, Rule::freestyle, random) == black ? 1 : 0;
            wins += winner_between({lower, higher}, Rule::freestyle, random) == white ? 1 : 0;
        }
        fmt::print("{} beats {} in {} of {} games\n", Game::level_names[higher],
                   Game::level_names[lower], wins, 2 * pairs);
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::compare_levels);
}
