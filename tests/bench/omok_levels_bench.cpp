// How each of Omok's levels scores against the one below, from an empty board, under each rule.

#include <fmt/format.h>

#include "games/omok/positions.hpp"
#include "support/benchmark.hpp"

namespace noripan::test {
namespace {

using namespace omok;

/// Fewer where the levels think for longer.
int pairs_for(Level level) {
    if (level == Level::master) {
        return 20;
    }
    return level == Level::expert ? 60 : 200;
}

void compare_levels() {
    Random random("report");
    for (int level = 1; level < std::ssize(level_names.words); ++level) {
        const auto higher = static_cast<Level>(level);
        const auto lower = static_cast<Level>(level - 1);
        const int pairs = pairs_for(higher);
        double points = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            const Rule rule = every_rule[pair % every_rule.size()];
            for (const Side side : {black, white}) {
                const auto winner = winner_between(
                    side == black ? std::array{higher, lower} : std::array{lower, higher}, rule,
                    random);
                points += winner ? (winner == side ? 1 : 0) : 0.5;
            }
        }
        fmt::print("{} scores {:.1f}% against {} in {} games\n", level_names[higher],
                   50 * points / pairs, level_names[lower], 2 * pairs);
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::compare_levels);
}
