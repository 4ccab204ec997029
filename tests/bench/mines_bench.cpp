#include <ctime>

#include <fmt/format.h>
#include <sys/resource.h>

#include "games/mines/positions.hpp"
#include "games/mines/rules/deal.hpp"
#include "games/mines/solver/advice.hpp"
#include "games/mines/solver/autoplay.hpp"
#include "support/benchmark.hpp"

// Times the solver and the no-guess dealer on one core. `noripan mines autoplay` measures wins.

namespace noripan::test {
namespace {

using namespace mines;

template <class Job>
double cpu_ms(const Job& job) {
    const std::clock_t start = std::clock();
    job();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

void time_reference_odds() {
    constexpr int rounds = 50;
    const std::vector<ReferencePosition> positions = reference_positions();
    if (positions.empty()) {
        fmt::print("Exact odds: skipped, as NORIPAN_REFERENCE_DATA is not set\n");
        return;
    }
    double ours = 0;
    double peer = 0;
    for (const ReferencePosition& position : positions) {
        peer += position.peer_ms;
        ours += cpu_ms([&] {
            for (int round = 0; round < rounds; ++round) {
                static_cast<void>(find_odds(position.game));
            }
        });
    }
    const auto count = static_cast<double>(positions.size());
    fmt::print("Exact odds, mean of {}: {:.4f} ms (recorded for the peer: {:.3f} ms)\n", count,
               ours / rounds / count, peer / count);
}

void time_expert_guesses() {
    constexpr int games = 5000;
    const Setup setup{{{30, 16}, 99}, FirstClick::safe};
    Random random("bench");
    std::vector<double> times;
    for (int game = 0; game < games; ++game) {
        Solver solver;
        autoplay(setup.board, deal_layout(setup, {0, 0}, random).value(), {0, 0}, solver,
                 [&](Knowledge known) {
                     times.push_back(cpu_ms([&] {
                         Solver fresh;
                         fresh.settle_all(known);
                         fresh.guess(known);
                     }));
                 });
    }
    std::ranges::sort(times);
    fmt::print("{} guesses on Expert: median {:.2f} ms, worst {:.0f} ms\n", times.size(),
               times[times.size() / 2], times.back());
}

void time_dealing(Board board, bool no_guess) {
    constexpr int boards = 2000;
    const Setup setup{.board = board, .no_guess = no_guess};
    Random random("bench");
    std::vector<Layout> layouts;
    const double ms = cpu_ms([&] {
        while (layouts.size() < boards) {
            const Cell start = board.size.cell_at(random.below(board.size.count()));
            layouts.push_back(deal_layout(setup, start, random).value());
        }
    });
    double clicks = 0;
    double densest = 0;
    for (const Layout& layout : layouts) {
        clicks += fewest_clicks(board.size, layout);
        densest += densest_square(board.size, layout);
    }
    fmt::print("{:<27} {:.3f} ms, 3BV {:.1f}, most mines in 5x5 {:.1f}\n", Game::write_setup(setup),
               ms / boards, clicks / boards, densest / boards);
}

void time_level(int level) {
    const Setup setup{
        .board = {{30, 16}, 99}, .no_guess = true, .level = static_cast<Reasoning>(level)};
    Random random("bench");
    std::vector<double> times(2000);
    for (double& time : times) {
        const Cell start = setup.board.size.cell_at(random.below(setup.board.size.count()));
        time = cpu_ms([&] { deal_layout(setup, start, random).value(); });
    }
    std::ranges::sort(times);
    fmt::print("{}: median {:.2f} ms, 99th percentile {:.2f} ms, worst {:.2f} ms\n",
               Game::write_setup(setup), times[times.size() / 2], times[times.size() * 99 / 100],
               times.back());
}

/// Opens one safe cell in so many, at random.
Visible scattered_position(int one_in) {
    Random random("bench");
    Grid<char> mined({max_side, max_side});
    Grid<char> open(mined.size());
    for (const Cell cell : mined.cells()) {
        mined[cell] = static_cast<char>(random.below(4) == 0);
        open[cell] = static_cast<char>(random.below(one_in) == 0);
    }
    return mine_position(mined, open);
}

void time_hard_position(std::string_view name, const Visible& game) {
    bool exact = false;
    const double odds = cpu_ms([&] { exact = find_odds(game)->exact; });
    const double hint = cpu_ms([&] { static_cast<void>(find_hint(game)); });
    fmt::print("{:<27} {} odds {:.0f} ms, hint {:.0f} ms\n", name, exact ? "exact" : "estimated",
               odds, hint);
}

void run() {
    time_reference_odds();
    time_expert_guesses();
    for (const Board board : {Board{{30, 16}, 99}, Board{{20, 20}, 120}, Board{{30, 16}, 170}}) {
        time_dealing(board, false);
        time_dealing(board, true);
    }
    for (int level = 1; level <= puzzle_levels; ++level) {
        time_level(level);
    }
    for (const int one_in : {100, 12, 8, 5, 3, 2}) {
        time_hard_position(fmt::format("255x255, 1 in {} open", one_in),
                           scattered_position(one_in));
    }
    for (const GridSize size : {GridSize{30, 16}, GridSize{255, 11}, GridSize{255, 255}}) {
        time_hard_position(to_text(size) + " lattice", lattice_position(size, "bench"));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("Peak memory: {} MiB\n", usage.ru_maxrss / 1024);
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
