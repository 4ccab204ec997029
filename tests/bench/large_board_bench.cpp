#include <thread>

#include <fmt/format.h>
#include <malloc.h>

#include "contract/match.hpp"
#include "games/mines/rules/game.hpp"
#include "store/store.hpp"
#include "support/benchmark.hpp"
#include "support/real_window.hpp"

// Compares the largest Minesweeper board with Expert in the real window. That runs without a UI
// map, whose thousands of cells would cost more than the frame.

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Without animations, so that a cell is timed to its first frame and not through its fade.
std::string still_data_folder(const Scratch& scratch) {
    std::string folder = scratch.path("home");
    store::Store store(folder);
    store.stage({.preferences = {{"animations", "off"}}});
    store.write_staged();
    return folder;
}

struct PlainWindow {
    Scratch scratch;
    Process process;

    PlainWindow(Desktop& desktop, const std::string& board)
        : process({program_path(), "play", "mines", "--preset", board, "--seed", "a", "--data-dir",
                   still_data_folder(scratch)},
                  {"HOME=" + scratch.path("home"), "DISPLAY=" + desktop.display_name()},
                  scratch.path("log")) {
        std::this_thread::sleep_for(1500ms);
        desktop.move_pointer({500, 400});
        std::this_thread::sleep_for(200ms);
    }
};

/// Each key makes one frame.
double cpu_per_key(Desktop& desktop, const Process& process, std::array<Key, 2> keys) {
    constexpr int presses = 200;
    const auto before = process.cpu_time();
    for (int press = 0; press < presses; ++press) {
        desktop.key(keys.at(press % 2), {});
        std::this_thread::sleep_for(25ms);
    }
    return Milliseconds(process.cpu_time() - before).count() / presses;
}

void time_frames(Desktop& desktop, const std::string& board) {
    const PlainWindow window(desktop, board);
    const double flag = cpu_per_key(desktop, window.process, {Key::space, Key::space});
    desktop.key(Key::enter, {});
    const double cursor = cpu_per_key(desktop, window.process, {Key::right, Key::left});
    fmt::print("{}: a frame takes {:.2f} ms of CPU after a cursor key, {:.2f} ms after a flag\n",
               board, cursor, flag);
}

/// The inspector draws without a break, so its frames are counted by the clock.
void time_inspector(Desktop& desktop, const std::string& board) {
    const PlainWindow window(desktop, board);
    desktop.key(Key::f12, {});
    const auto cpu_per_frame = [&](const std::function<void()>& now_and_then) {
        const auto before = window.process.cpu_time();
        const auto start = Clock::now();
        for (int turn = 0; turn < 40; ++turn) {
            now_and_then();
            std::this_thread::sleep_for(100ms);
        }
        return Milliseconds(window.process.cpu_time() - before) / (Clock::now() - start) * 1000 /
               60;
    };
    desktop.key(Key::enter, {});
    desktop.key(Key::end, {});
    const double still = cpu_per_frame([] {});
    const double flagging = cpu_per_frame([&] { desktop.key(Key::space, {}); });
    const double stepping = cpu_per_frame([&] { desktop.key(Key::f8, {}); });
    fmt::print("{} with the inspector: {:.2f} ms of CPU a frame; {:.2f} with ten flags a second, "
               "{:.2f} with ten steps\n",
               board, still, flagging, stepping);
}

/// Plays a click that opens the whole board in steps from its start, and then back from its end.
void weigh_stepping(Desktop& desktop) {
    const PlainWindow window(desktop, "255x255/1");
    desktop.key(Key::enter, {});
    std::this_thread::sleep_for(1s);
    const double before = window.process.peak_mib();
    desktop.key(Key::f12, {});
    for (const Key key : {Key::f8, Key::escape, Key::f7}) {
        for (int press = 0; press < 100; ++press) {
            desktop.key(key, {});
            std::this_thread::sleep_for(30ms);
        }
    }
    fmt::print("Stepping through a click that clears 255x255: {:.1f} MiB more at the peak\n",
               window.process.peak_mib() - before);
}

void time_clearing(Desktop& desktop) {
    constexpr Point far_cell{712, 562};
    std::vector<double> times;
    while (times.size() < 7) {
        const PlainWindow window(desktop, "255x255/1");
        const Colour covered = desktop.colour_at(far_cell);
        desktop.button(Button::left, true);
        std::this_thread::sleep_for(100ms);
        const auto start = Clock::now();
        desktop.button(Button::left, false);
        wait_until("the board to open", [&] { return desktop.colour_at(far_cell) != covered; });
        times.push_back(Milliseconds(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    fmt::print("A click that clears 255x255: median {:.1f} ms to the pixel\n", times[3]);
}

void time_rules() {
    using namespace mines;
    auto match = *Match<Game>::start({.board = {{255, 255}, 1}});
    const auto start = Clock::now();
    match.play(Touch{Touch::Kind::open, {100, 100}});
    match.deal("a");
    const bool won = match.visible().outcome.status == Status::won;
    fmt::print("  of which dealing and opening: {:.1f} ms, {}\n",
               Milliseconds(Clock::now() - start).count(), won ? "won" : "not won");
}

/// Each move has two seconds of the pointer's path.
void weigh_history() {
    using namespace mines;
    const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = in_use();
    auto match = *Match<Game>::start({.board = {{255, 255}, 13'000}});
    const Gesture gesture{{0, 1, 0}, std::vector<PointerEvent>(100)};
    for (int move = 0; move < 20'000; ++move) {
        match.play(Touch{Touch::Kind::flag, {move % 255, move / 255}, gesture});
    }
    fmt::print("{} moves of history: {:.1f} MiB\n", match.history().size(),
               static_cast<double>(in_use() - before) / (1 << 20));
}

void run() {
    Desktop desktop;
    time_frames(desktop, "expert");
    time_frames(desktop, "255x255/13000");
    time_inspector(desktop, "expert");
    time_inspector(desktop, "255x255/13000");
    weigh_stepping(desktop);
    time_clearing(desktop);
    time_rules();
    weigh_history();
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
