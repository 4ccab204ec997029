#include <numeric>

#include <fmt/format.h>

#include "games/ladder/rules/fairness.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/rules/teams.hpp"
#include "support/benchmark.hpp"
#include "support/real_window.hpp"

// Times the largest draws, and counts the frames of their reveal in the real window.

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

/// A hundred people, of two sexes, with pairs that share nobody.
ladder::Group teams_with(int teams, int pairs) {
    ladder::Group group{.conditions = {.balanced_on = "sex", .pairs_apart = pairs}};
    for (int person = 0; person < ladder::max_players; ++person) {
        group.names.push_back(std::to_string(person));
        group.results.push_back(std::to_string(person % teams));
        group.conditions.values.emplace_back(person % 9 < 4 ? "f" : "m");
    }
    for (int pair = 0; pair < pairs; ++pair) {
        group.conditions.apart.emplace_back(2 * pair, 2 * pair + 1);
    }
    return group;
}

void time_teams() {
    Random random("bench");
    for (const int teams : {2, 7, 25}) {
        const ladder::Group group = teams_with(teams, 10);
        std::vector<double> times;
        while (times.size() < 200) {
            const auto start = Clock::now();
            ladder::TeamSearch(group).finish();
            ladder::Game::deal(*ladder::Game::start({group}), random);
            times.push_back(seconds_since(start) * 1000);
        }
        fmt::print("{} teams with a balance and ten pairs: mean {:.2f} ms, worst {:.2f} ms\n",
                   teams, std::accumulate(times.begin(), times.end(), 0.0) / 200,
                   std::ranges::max(times));
    }
    ladder::Group impossible = teams_with(2, 18);
    impossible.conditions.apart.insert(impossible.conditions.apart.end(), {{34, 36}, {35, 36}});
    const auto start = Clock::now();
    ladder::TeamSearch(impossible).finish();
    fmt::print("Giving up on twenty pairs: {:.0f} ms\n", seconds_since(start) * 1000);
}

void count_frames(int players, std::string_view size, bool presented) {
    const Scratch scratch;
    std::string names;
    for (int i = 0; i < players; ++i) {
        names += fmt::format("{}이름{}", i > 0 ? "," : "", i);
    }
    const std::string file = scratch.write(
        "draw.noripan",
        fmt::format("noripan-game 1\ngame ladder\nsetup draw 1 {0} | {0}\nmoves\nend\n", names));
    Desktop desktop;
    RealWindow window(desktop, fmt::format("{} --size {}", file, size));
    const auto count = [&](std::string_view what, const std::string& button,
                           const std::function<bool()>& ended) {
        const long before = window.map().frame;
        const auto start = Clock::now();
        window.click(button);
        window.expect(what, ended);
        fmt::print("{} players at {}, {}{}: {:.1f} frames a second\n", players, size,
                   presented ? "presenting " : "", what,
                   static_cast<double>(window.map().frame - before) / seconds_since(start));
    };
    if (presented) {
        window.click("ladder/present");
        window.expect("the curtain", [&] { return window.sees("ladder/next"); });
        count("the curtain and the first", "ladder/next",
              [&] { return window.sees("ladder/arrival"); });
        count("the second", "ladder/next", [&] {
            return window.sees("ladder/arrival") &&
                   window.text("ladder/arrival").starts_with("이름1");
        });
    }
    count("all", "ladder/trace-all", [&] { return window.map().status == "done"; });
}

void run() {
    time_building();
    time_teams();
    count_frames(100, "1180x740", false);
    count_frames(100, "1920x1080", false);
    for (const int players : {30, 100}) {
        count_frames(players, "1920x1080", true);
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
