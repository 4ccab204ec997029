// How long the next puzzle takes to make, and the judge to answer a right move.

#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/format.h>

#include "every_game.hpp"
#include "support/benchmark.hpp"
#include "table/any_game.hpp"

namespace noripan {
namespace {

template <class Work>
double milliseconds_for(const Work& work) {
    const Instant start = Instant::clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Instant::clock::now() - start).count();
}

std::string spread_of(std::vector<double> times) {
    std::ranges::sort(times);
    return fmt::format("median {:.1f} ms, worst {:.1f} ms", times[times.size() / 2], times.back());
}

template <class G>
void time_puzzles(int kind, std::string_view name) {
    if constexpr (G::has.puzzles) {
        // The later kinds may be slow to make.
        const int made = kind == 0 ? 1000 : 40;
        constexpr int played = 40;
        const int rules = std::max(static_cast<int>(G::puzzle_rules.size()), 1);
        for (int level = 1; level <= puzzle_levels; ++level) {
            std::vector<double> making;
            std::vector<double> judging;
            for (int number = 0; number < made; ++number) {
                Exercise<G> puzzle;
                making.push_back(milliseconds_for([&] {
                    puzzle = G::puzzle({"bench", number, level, number / 2 % rules, {}, kind});
                }));
                for (Ruling ruling = Ruling::right; number < played && ruling == Ruling::right;) {
                    const auto move = G::answer(puzzle);
                    judging.push_back(
                        milliseconds_for([&] { ruling = G::judge(puzzle, move).value().ruling; }));
                }
            }
            fmt::print("{} {} level {}: making {}; judging {}\n", G::id, name, level,
                       spread_of(making), spread_of(judging));
        }
    }
}

template <class G>
void time_every_kind() {
    const AnyGame::Words kinds = find_game(G::id)->puzzle_kinds;
    for (int kind = 0; kind == 0 || kind < std::ssize(kinds); ++kind) {
        time_puzzles<G>(kind, kinds.empty() ? "puzzles" : kinds[kind]);
    }
}

}  // namespace
}  // namespace noripan

int main() {
    return noripan::test::run_benchmark([] {
        std::apply([]<class... G>(G...) { (noripan::time_every_kind<G>(), ...); },
                   noripan::test::EveryGame());
    });
}
