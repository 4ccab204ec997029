// What a hundred games of Expert cost while they are in play out of sight.

#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <malloc.h>

#include "games/mines/rules/game.hpp"
#include "support/benchmark.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

constexpr int tables = 100;

/// Every safe cell but the last is opened and every mine flagged, which is the most that a game
/// holds.
void add_long_game(Headless& window) {
    const AnyGame* game = game_of<mines::Game>();
    window.act(
        AddTable{{.match = game->start(game->with_preset(game->usual_setup, "expert")).value(),
                  .linked = {true}}});
    const TableId id = window.state().last_id;
    const mines::State& state = match_of<mines::Game>(window.state().tables.at(id)).state();
    const auto touch = [&](mines::Touch::Kind kind, Cell cell) {
        window.app().act(Play{mines::Move(mines::Touch{kind, cell}), id, Side::first},
                         window.host().time);
    };
    touch(mines::Touch::Kind::open, {15, 8});
    for (const Cell cell : state.ground.cells()) {
        if (state.ground[cell].mine) {
            touch(mines::Touch::Kind::flag, cell);
        } else if (state.safe_cells_left > 1 && state.ground[cell].mines_around > 0) {
            touch(mines::Touch::Kind::open, cell);
        }
    }
}

double microseconds_a_frame(Headless& window) {
    constexpr int frames = 200;
    const Instant start = Instant::clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        window.send(WindowChange::needs_paint);
    }
    return std::chrono::duration<double, std::micro>(Instant::clock::now() - start).count() /
           frames;
}

void measure_tables() {
    Headless alone("play mines --preset expert");
    Headless busy("play mines --preset expert");
    const std::size_t before = mallinfo2().uordblks;
    for (int table = 0; table < tables; ++table) {
        add_long_game(busy);
    }
    fmt::print("{:.1f} KiB a table\n",
               static_cast<double>(mallinfo2().uordblks - before) / tables / 1024);
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 21; ++round) {
        times[0].push_back(microseconds_a_frame(alone));
        times[1].push_back(microseconds_a_frame(busy));
    }
    std::ranges::for_each(times, std::ranges::sort);
    fmt::print("a frame: {:.0f} µs alone, {:.0f} µs beside {} tables\n", times[0][10], times[1][10],
               tables);
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::measure_tables);
}
