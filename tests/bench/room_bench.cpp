// A hundred guests race on Expert, at five moves a second each, in a room that the real window
// hosts.

#include <algorithm>
#include <deque>
#include <thread>

#include <fmt/format.h>

#include "console/json.hpp"
#include "games/mines/rules/game.hpp"
#include "net/client.hpp"
#include "support/benchmark.hpp"
#include "support/real_window.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Clock = Instant::clock;

constexpr int guests = 100;
constexpr Millis between_moves = 200ms;
constexpr int moves_each = 100;

class Racer {
public:
    Racer(const net::Url& url, int number) : channel_(net::connect(url, {})) {
        channel_->take(10s);
        channel_->send(cli::dump({{"join", url.fragment},
                                  {"name", "Racer"},
                                  {"wants", number % 2 == 0 ? "table" : "board"}}));
    }

    /// Or an error.
    std::string next_view() {
        for (;;) {
            for (net::Event& event : channel_->take(30s)) {
                if (event.kind != net::Event::Kind::message) {
                    throw std::runtime_error("a guest was cut off");
                }
                if (event.text.starts_with(R"({"status")") ||
                    event.text.starts_with(R"({"error")")) {
                    return std::move(event.text);
                }
            }
        }
    }

    std::string play(const std::string& move) {
        channel_->take({});
        channel_->send(cli::dump({{"move", move}}));
        return next_view();
    }

private:
    std::unique_ptr<net::Channel> channel_;
};

/// The leader plays by hints, and so finds moves that the others can follow. It stops short of the
/// end. The last is a flag, which can be made again and again.
std::vector<std::string> find_moves(Racer& leader) {
    const mines::Setup expert = mines::Game::with_preset({}, "expert");
    std::vector<std::string> moves;
    for (std::string line = leader.next_view();; line = leader.play(moves.back())) {
        const auto seen =
            mines::Game::read_view(expert, cli::to_fact(cli::JsonRequest::parse(line))["view"], {});
        const std::string cell = to_text(mines::Game::hint(seen.value(), {}).cell);
        const bool is_last = std::ssize(moves) == moves_each || mines::percent_cleared(*seen) > 85;
        moves.push_back((is_last ? "flag " : "open ") + cell);
        if (is_last) {
            return moves;
        }
    }
}

std::vector<double> race(std::deque<Racer>& racers, const std::vector<std::string>& moves) {
    std::vector<double> times(guests * moves_each);
    const Instant start = Clock::now() + 200ms;
    std::vector<std::jthread> threads;
    for (int number = 0; number < guests; ++number) {
        threads.emplace_back([&, number] {
            Random random("bench", number);
            for (int made = 0; made < moves_each; ++made) {
                std::this_thread::sleep_until(start + between_moves * made +
                                              std::chrono::microseconds(random.below(200'000)));
                const Instant sent = Clock::now();
                const std::string answer = racers[number].play(
                    number > 0 && made < std::ssize(moves) ? moves[made] : moves.back());
                const std::chrono::duration<double, std::milli> took = Clock::now() - sent;
                times[number * moves_each + made] =
                    answer.starts_with(R"({"status")") ? took.count() : -1;
            }
        });
    }
    threads.clear();
    std::ranges::sort(times);
    if (times.front() < 0) {
        throw std::runtime_error("a move was refused");
    }
    return times;
}

void measure_room(bool draws_every_frame) {
    Desktop desktop;
    RealWindow window(desktop, "--size 1920x1080");
    if (draws_every_frame) {
        window.click("nav/settings");
        window.click("settings/draw-always");
    }
    window.click("nav/together");
    const double memory_before = window.process().peak_mib();
    window.click("together/open");
    for (const char* id : {"setup", "preset/expert", "setup/start"}) {
        window.click(id);
        std::this_thread::sleep_for(300ms);
        window.settle();
    }
    std::deque<Racer> racers;
    for (const net::Url url = net::parse_url(window.text("room/link"), 0).value();
         racers.size() < guests;) {
        racers.emplace_back(url, static_cast<int>(racers.size()));
    }
    window.expect_text("room/count", std::to_string(guests));
    window.click("room/start");
    const std::vector moves = find_moves(racers.front());

    // The map is written when the screen changes, which the time left makes it do each second.
    const auto next_frame = [&] {
        window.settle();
        window.expect("a frame",
                      [&, last = window.map().frame] { return window.map().frame != last; });
        return std::pair(window.map().frame, Clock::now());
    };
    const auto [first_frame, began] = next_frame();
    const std::vector times = race(racers, moves);
    const auto [last_frame, ended] = next_frame();
    fmt::print("{}: from a move to its view {:.2f} ms, 99th percentile {:.2f}, worst {:.1f}; "
               "{:.1f} frames a second; {:.1f} MiB more\n",
               draws_every_frame ? "Drawing every frame" : "Drawing what changes",
               times[times.size() / 2], times[times.size() * 99 / 100], times.back(),
               static_cast<double>(last_frame - first_frame) /
                   std::chrono::duration<double>(ended - began).count(),
               window.process().peak_mib() - memory_before);
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark([] {
        noripan::test::measure_room(false);
        noripan::test::measure_room(true);
    });
}
