#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "games/mines/rules/game.hpp"
#include "store/store.hpp"
#include "support/benchmark.hpp"
#include "support/real_window.hpp"
#include "support/tables.hpp"

// Times the real program with an empty store and with a full one, in turns, so that a noisy
// machine disturbs both alike.

namespace noripan::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int stored_games = 100'000;
constexpr int runs = 21;

/// A whole game of Easy, won by opening every safe cell.
Table won_game() {
    Match<mines::Game> match;
    match.play(mines::Touch{mines::Touch::Kind::open, {5, 5}});
    match.deal("bench");
    for (const Cell cell : match.state().ground.cells()) {
        if (!match.state().ground[cell].mine) {
            match.play(mines::Touch{mines::Touch::Kind::open, cell});
        }
    }
    return table_with(match, {.first_outcome = FirstOutcome{match.outcome()}});
}

/// All of one preset, which is the most work for the page.
void fill(const std::string& folder, int games) {
    NewRecord added = store::record_of(won_game(), {}, {});
    Random random("bench");
    store::Changes changes;
    for (int i = 0; i < games; ++i) {
        added.record.ending = random.below(3) == 0 ? Ending::lost : Ending::won;
        added.record.score = 8000 + random.below(30000);
        // A game every half hour, for nearly six years, with a daily one each day.
        added.record.ended_at = calendar_now() - std::chrono::minutes(30) * (games - i);
        added.record.seed =
            i % 48 == 0 ? Seed(daily_seed(local_day(added.record.ended_at), "mines", "easy"))
                        : Seed();
        changes.records.push_back(added);
    }
    store::Store store(folder);
    store.stage(std::move(changes));
    store.write_staged();
}

struct Timings {
    std::vector<double> start_up;
    std::vector<double> records_page;
    std::vector<double> today_page;
};

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void time_one_run(Desktop& desktop, const std::string& folder, Timings& timings) {
    auto start = Clock::now();
    RealWindow window(desktop, "play mines --data-dir " + folder);
    timings.start_up.push_back(milliseconds_since(start));

    start = Clock::now();
    window.click("nav/records");
    window.expect("the records", [&] { return window.sees("records/preset/easy"); });
    timings.records_page.push_back(milliseconds_since(start));
    start = Clock::now();
    window.click("nav/today");
    window.expect("the calendar", [&] { return window.sees("today/streak"); });
    timings.today_page.push_back(milliseconds_since(start));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void run() {
    const Scratch scratch;
    fill(scratch.path("none"), 0);
    fill(scratch.path("many"), stored_games);
    Desktop desktop;
    Timings none;
    Timings many;
    for (int i = 0; i < runs; ++i) {
        time_one_run(desktop, scratch.path("none"), none);
        time_one_run(desktop, scratch.path("many"), many);
    }
    fmt::print("Median of {} runs, in ms   no games   {} games\n", runs, stored_games);
    fmt::print("Start to first frame      {:9.1f} {:14.1f}   ratio {:.2f}\n", median(none.start_up),
               median(many.start_up), median(many.start_up) / median(none.start_up));
    fmt::print("Click to Records page     {:9.1f} {:14.1f}   worst {:.1f}\n",
               median(none.records_page), median(many.records_page),
               std::ranges::max(many.records_page));
    fmt::print("Click to Today page       {:9.1f} {:14.1f}   worst {:.1f}\n",
               median(none.today_page), median(many.today_page), std::ranges::max(many.today_page));
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
