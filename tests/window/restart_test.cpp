#include <algorithm>
#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "base/parse.hpp"
#include "base/random.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/real_window.hpp"
#include "support/sweep.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

void let_o_win(RealWindow& window) {
    for (const char* cell : {"0,0", "0,1", "1,0", "1,1", "2,0"}) {
        window.click(std::string("tictactoe/cell/") + cell);
    }
    window.expect_status("won");
}

}  // namespace

TEST_CASE_FIXTURE(Desktop, "killed at random moments, it keeps every move seen for 100 ms" *
                               doctest::test_suite("sweeps")) {
    const Scratch scratch;
    const std::string arguments = "play mines --size 640x480 --data-dir " + scratch.path("data");
    // Drawing is not the subject, so the runs share the driver's cache of compiled shaders.
    const std::vector<std::string> environment{"XDG_CACHE_HOME=" + scratch.path("cache")};
    constexpr GridSize board{30, 16};
    Random random("kills");
    std::set<std::string> owed;
    // A slow machine shows fewer flags before each kill, and so needs more of them.
    constexpr std::size_t enough = 10;
    for (int kill = 0; kill <= sweep_size(15, 100) || (owed.size() <= enough && kill < 300);
         ++kill) {
        RealWindow window(*this, arguments + (kill == 0 ? " --preset expert" : ""), environment);
        if (window.sees("resume")) {
            window.click("resume");
            window.expect_status("playing");
        }
        const auto flags = [&] { return window.showing("mines/cell/", "F"); };
        REQUIRE_FALSE(window.sees("message"));
        REQUIRE(std::ranges::includes(flags(), owed));

        // Flags go down in order, so the next cell follows from their count.
        auto next = static_cast<int>(flags().size());
        std::vector<std::pair<Clock::time_point, std::vector<std::string>>> seen;
        const auto end = Clock::now() + Millis(random.below(260));
        for (auto click_at = Clock::now(); Clock::now() < end;) {
            if (Clock::now() >= click_at && next < board.count()) {
                window.click(mines_cell(board.cell_at(next++)), Button::right);
                click_at += Millis(random.below(80));
            }
            window.settle();
            seen.emplace_back(Clock::now(), flags());
            std::this_thread::sleep_for(Millis(random.below(4)));
        }
        const auto killed_at = Clock::now();
        window.process().end(SIGKILL);
        for (const auto& [time, shown] : seen) {
            if (killed_at - time >= 100ms) {
                owed.insert(shown.begin(), shown.end());
            }
        }
    }
    CHECK(owed.size() > enough);
}

TEST_CASE_FIXTURE(Desktop, "under a Korean home folder, the board and clock outlast a kill") {
    const Scratch scratch;
    const std::vector<std::string> environment{"HOME=" + scratch.path("홍길동/내 게임")};
    std::vector<std::string> zeros;
    {
        RealWindow window(*this, "play mines --lang ko --seed kill", environment);
        for (const int x : {0, 1, 2}) {
            window.click(mines_cell({x, 0}), Button::right);
        }
        window.click(mines_cell({7, 7}));
        window.expect_text("mines/clock", "2초");
        zeros = window.showing("mines/cell/", "0");
        std::this_thread::sleep_for(200ms);
        window.process().end(SIGKILL);
    }
    {
        RealWindow window(*this, "", environment);
        CHECK(window.map().status == "paused");
        window.click("resume");
        window.expect_text("mines/left", "7");
        CHECK(window.showing("mines/cell/", "0") == zeros);
        const std::string clock = window.text("mines/clock");
        CHECK(parse_count(clock.substr(0, clock.find("초"))).value_or(0) >= 2);
        CHECK(window.text("new") == "새 게임");
    }
    const std::string folder = scratch.path("홍길동/내 게임/.local/share/noripan/");
    std::filesystem::resize_file(folder + "noripan.db", 6000);
    const RealWindow window(*this, "", environment);
    CHECK_CONTAINS(window.text("message"), "damaged");
    CHECK(std::filesystem::file_size(folder + "noripan-damaged-1.db") == 6000);
}

TEST_CASE("two windows at once share no game and lose no finished one") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.path("data");
    {
        Desktop left;
        Desktop right;
        RealWindow first(left, "play tictactoe --preset two-players" + data);
        first.click("tictactoe/cell/0,0");
        first.expect_text("tictactoe/cell/0,0", "O");
        RealWindow second(right, "play tictactoe --preset two-players" + data);
        CHECK(second.text("tictactoe/cell/0,0").empty());
        let_o_win(second);
        let_o_win(first);
    }
    CHECK(std::ranges::count(run_command("records" + data).out, '\n') == 2);
}

TEST_CASE_FIXTURE(Desktop, "a running game pauses when another window takes the focus") {
    RealWindow window(*this, "play mines --preset expert");
    window.click(mines_cell({5, 5}));
    window.expect_text(mines_cell({5, 5}), "0");
    {
        const RealWindow other(*this, "play ladder");
        window.expect_status("paused");
    }
    CHECK_FALSE(window.sees(mines_cell({5, 5})));
    window.click("resume");
    window.expect_status("playing");
}

}  // namespace noripan::test
