#include <numeric>

#include <fmt/format.h>

#include "games/ladder/rules/fairness.hpp"
#include "support/benchmark.hpp"
#include "support/real_window.hpp"

// Times the building of the largest ladder, and counts the frames of its reveal in the real window.

namespace noripan::test {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

void time_building() {
    constexpr int ladders = 1000;
    Random random("bench");
    std::vector<int> ends(ladder::max_players);
    std::iota(ends.begin(), ends.end(), 0);
    std::vector<double> times;
    while (times.size() < ladders) {
        random.shuffle(ends);
        const auto start = Clock::now();
        ladder::ladder_for(ends, random);
        times.push_back(seconds_since(start) * 1000);
    }
    fmt::print("100 players, {} ladders: mean {:.2f} ms, worst {:.2f} ms\n", ladders,
               std::accumulate(times.begin(), times.end(), 0.0) / ladders, std::ranges::max(times));
}

void count_frames(std::string_view size) {
    const Scratch scratch;
    std::string names;
    for (int i = 0; i < ladder::max_players; ++i) {
        names += fmt::format("{}이름{}", i > 0 ? "," : "", i);
    }
    const std::string file = scratch.write(
        "draw.noripan",
        fmt::format("noripan-game 1\ngame ladder\nsetup draw 1 {0} | {0}\nmoves\nend\n", names));
    Desktop desktop;
    RealWindow window(desktop, fmt::format("{} --size {}", file, size));
    const long before = window.map().frame;
    const auto start = Clock::now();
    window.click("ladder/trace-all");
    window.expect_status("done");
    fmt::print("Reveal all at {}: {:.1f} frames a second\n", size,
               static_cast<double>(window.map().frame - before) / seconds_since(start));
}

void run() {
    time_building();
    count_frames("1180x740");
    count_frames("1920x1080");
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
