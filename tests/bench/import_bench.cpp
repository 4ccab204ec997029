// Imports a folder of replays through the real frame loop and its threads, without a display.

#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "games/mines/replay_files.hpp"
#include "games/mines/rules/game.hpp"
#include "support/benchmark.hpp"
#include "support/headless.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int replays = 1000;

/// A won game of Expert with a pointer that never rests: about 10,000 events, as a real one has.
Tape expert_tape(int number) {
    Match<mines::Game> match = *Match<mines::Game>::start(mines::Game::with_preset({}, "expert"));
    match.play(mines::Touch{mines::Touch::Kind::open, {0, 0}});
    match.deal(std::to_string(number));
    const mines::State& field = match.state();
    Tape tape;
    tape.size = field.ground.size();
    tape.mines.clear();
    tape.events.clear();
    int time = 0;
    for (const Cell cell : field.ground.cells()) {
        if (field.ground[cell].mine) {
            tape.mines.push_back(cell);
        } else if (cell == Cell{} || !match.play(mines::Touch{mines::Touch::Kind::open, cell})) {
            for (int step = 0; step < 40 && cell != Cell{}; ++step) {
                tape.events.push_back({mines::MouseEvent::moved, Millis(time += 10),
                                       mines::middle_dot(cell) + Cell{step % 7, step % 5}});
            }
            tape.click(mines::MouseEvent::left_down, mines::MouseEvent::left_up, cell, time);
        }
    }
    return tape;
}

void run_import() {
    const Scratch files;
    std::size_t bytes = 0;
    for (int number = 0; number < replays; ++number) {
        const std::string replay = as_avf(expert_tape(number));
        bytes += replay.size();
        files.write(fmt::format("{}.avf", number), replay);
    }

    const Scratch data;
    const ui::ImGuiSession imgui;
    FakeHost host;
    host.window = default_window;
    host.system_fonts = platform::SystemFonts::find();
    auto store = std::make_unique<store::Store>(data.path("data"));
    const store::SavedState saved = store->load();
    const auto start = Clock::now();
    app::App app(host, {.actions = {ShowPage{Page::records}, StartImport{files.path("")}}},
                 std::move(store), saved);
    std::chrono::duration<double, std::milli> slowest_frame{0};
    while (app.state().import.value().running) {
        const auto before = Clock::now();
        app.frame({{WindowChange::needs_paint, host.time}});
        slowest_frame = std::max<decltype(slowest_frame)>(slowest_frame, Clock::now() - before);
        std::this_thread::sleep_for(Millis(16));
    }
    fmt::print("{} of {} replays ({} MiB) added in {:.1f} s; the slowest frame took {:.1f} ms\n",
               app.state().import.value().added, replays, bytes >> 20,
               std::chrono::duration<double>(Clock::now() - start).count(), slowest_frame.count());
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run_import);
}
