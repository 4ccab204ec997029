#include "games/mines/solver/speed.hpp"

#include <fmt/format.h>

#include "games/mines/playing.hpp"
#include "games/mines/solver/exercises.hpp"
#include "games/mines/solver/patterns.hpp"
#include "games/mines/solver/zini.hpp"
#include "games/mines/text/statistics.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using mines::SpeedTip;
using mines::Touch;

/// Moves as they are written, each with the milliseconds that it took.
std::vector<SpeedTip> tips_for(std::string_view board, const std::vector<int>& mined,
                               std::initializer_list<std::pair<const char*, int>> script) {
    const mines::Setup setup{.board = mines::read_board(board).value(),
                             .origin = mines::Origin::retried};
    std::vector<mines::Move> moves{mines::Layout{mined}};
    std::vector<Millis> times{0ms};
    for (const auto& [move, wait] : script) {
        moves.push_back(mines::Game::read_move(move).value());
        times.push_back(times.back() + Millis(wait));
    }
    mines::Review review;
    mines::Game::review_speed(review, setup, moves, times, {});
    return review.tips;
}

void turn_on(Headless& window, const std::string& setting) {
    window.act(Setting<bool>{setting}.to(true));
    window.send(WindowChange::needs_paint);
    window.settle();
}

TEST_CASE("ZiNi counts the chords that save clicks") {
    // Eight numbers round a mine: open a side, flag, and three more chords or clicks.
    CHECK(mines::zini_of(mines::covered_board({3, 3}, {4}).ground) == 5);
    CHECK(mines::zini_of(mines::covered_board({3, 3}, {0}).ground) == 1);
    CHECK(mines::zini_of(mines::covered_board({3, 1}, {1}).ground) == 2);
}

TEST_CASE("a lost game was heading for its time over the part that it solved") {
    CHECK(mines::Figures{.bbbv = 120, .bbbv_solved = 30, .time = 10s}.heading_for() == 40s);
    CHECK_FALSE(mines::Figures{.bbbv = 120, .time = 10s}.heading_for());
}

TEST_CASE("the coach names the pattern at a long pause, and marks wasted clicks") {
    // The top row is closed over 1 1 2 1 1.
    const auto tips = tips_for("5x4/2", {1, 3},
                               {{"open 2,3", 0},
                                {"open 2,0", 4000},
                                {"flag 1,0", 200},
                                {"open 0,0 3,0,0", 200},
                                {"open 4,0", 200}});
    REQUIRE(tips.size() == 3);
    CHECK(tips[0].wait == 4s);
    CHECK(tips[0].pattern == "1-1");
    CHECK(tips[1].kind == SpeedTip::Kind::unused_flag);
    CHECK(tips[2].kind == SpeedTip::Kind::idle_clicks);
    CHECK(tips[2].clicks == 2);
}

TEST_CASE("a flag's pattern is the one that proves its mine, and a wrong flag has none") {
    // The top row is closed over 1 2 1.
    const auto pause_before = [](const char* flag) {
        return tips_for("3x4/2", {0, 2},
                        {{"open 1,3", 0}, {flag, 4000}, {"flag 2,0", 100}, {"flag 2,0", 100}});
    };
    CHECK(pause_before("flag 0,0").front().pattern == "1-2-1");
    const auto wrong = pause_before("flag 1,0");
    CHECK(wrong.at(0).pattern.empty());
    CHECK(wrong.at(1).kind == SpeedTip::Kind::wrong_flag);
}

TEST_CASE("the coach shows a chord that would have saved clicks") {
    const auto tips = tips_for("3x3/1", {4},
                               {{"open 1,0", 0},
                                {"flag 1,1", 100},
                                {"open 0,0", 100},
                                {"open 2,0", 100},
                                {"open 0,1", 100},
                                {"open 2,1", 100}});
    const auto shorter = std::ranges::find(tips, SpeedTip::Kind::shorter_way, &SpeedTip::kind);
    REQUIRE(shorter != tips.end());
    CHECK(shorter->cell == Cell{1, 0});
    CHECK(shorter->others.size() == 4);
    CHECK(shorter->clicks == 1);
}

TEST_CASE("each pattern has a drill in which it is the simplest way on") {
    for (const Statistic& statistic : std::span(mines::statistics).last(7)) {
        const std::string_view pattern = statistic.id;
        CHECK(find_game("mines")->course->find(pattern) != nullptr);
        for (int number = 0; number < 3; ++number) {
            const auto seen = mines::Game::observe(
                mines::Game::puzzle({.seed = "drill", .number = number, .pattern = pattern}).state,
                {});
            CHECK(mines::lesson_for(mines::Game::hint(seen, {}), seen) == pattern);
        }
    }
}

TEST_CASE("Records names the slowest patterns, and a drill leaves the rating alone") {
    const Scratch scratch;
    for (const int wait : {3000, 5000, 4000}) {
        store::Store store(scratch.path("data"));
        store.stage({.records = {{{.game = "mines",
                                   .preset = "easy",
                                   .setup = "10x10/10 opening",
                                   .ending = Ending::lost,
                                   .figures = {{"wait-1-1", 1800},
                                               {"seen-1-1", 2},
                                               {"wait-1-2-1", 2 * wait},
                                               {"seen-1-2-1", 2},
                                               {"wait-1-2", 9000},
                                               {"seen-1-2", 1}}}}}});
        store.write_staged();
    }
    Headless window("play mines --data-dir " + scratch.path("data"));
    window.click("nav/records");
    CHECK(window.text("records/pattern/1-2-1") == "4.00 s");
    CHECK(window.rect("records/pattern/1-2-1").y < window.rect("records/pattern/1-1").y);
    CHECK_FALSE(window.sees("records/pattern/1-2"));
    window.click("records/drill/1-2-1");
    window.click("practice/show");
    window.click("practice/next");
    CHECK(window.text("practice/title") == "Mines · 1-2-1 · Drill 2");
    window.click("nav/learn");
    CHECK(window.text("learn/rating") == "800");
}

TEST_CASE("the best game's pace shows only to a player who wants it") {
    CHECK(mines::share_by({{"time_ms", 10'000}}, 2500ms) == doctest::Approx(0.25));
    CHECK(mines::share_by({{"time_ms", 10'000}, {"split-1", 0}, {"split-2", 100}}, 50ms) ==
          doctest::Approx(0.15));

    Headless window("play mines --preset normal");
    clear_board(window, 8s);
    window.click("new");
    window.click("mines/cell/7,7");
    CHECK_FALSE(window.sees("mines/pace"));
    turn_on(window, "mines/race-best");
    CHECK_FALSE(window.text("mines/pace").ends_with(" 100%"));
    window.wait(20s);
    window.settle();
    CHECK(window.text("mines/pace").ends_with(" 100%"));
}

TEST_CASE("a game that was paused says so in Records, even after a restart") {
    const Scratch scratch;
    const std::string folder = "--data-dir " + scratch.path("data");
    {
        Headless first("play mines --preset normal " + folder);
        clear_board(first, 1s);
        first.click("new");
        first.click("mines/cell/7,7");
        first.press(Key{'p'});
        first.click("resume");
    }
    Headless second(folder);
    second.click("resume");
    clear_board(second, 1s);
    second.click("nav/records");
    CHECK(second.sees("records/paused/1"));
    CHECK_FALSE(second.sees("records/paused/2"));
    CHECK(second.sees("records/top/1/paused") != second.sees("records/top/2/paused"));
}

TEST_CASE("the classic look has grey, square tiles") {
    Headless window("play mines");
    turn_on(window, "mines/classic");
    CHECK(window.host().field.tiles[{0, 0}] == Tile{192, 192, 192, 9});
    CHECK(window.host().field.corner_radius < 1);
}

TEST_CASE("the start card offers the levels once guessing is off") {
    Headless window("play mines");
    window.start_with({"preset/master", "mines/no-guess", "mines/level/4"});
    window.click("mines/cell/5,5");
    CHECK(minefield_in(window).laid);
    CHECK(shown_table(window.state()).match->terms.category == "master-no-guess/level-4");
}

}  // namespace
}  // namespace noripan::test
