#include <filesystem>

#include <fmt/format.h>

#include "games/mines/playing.hpp"
#include "games/mines/replay_files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/fixed_entropy.hpp"
#include "support/headless.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

namespace {

std::vector<std::string> history_in(const Headless& window) {
    std::vector<std::string> rows;
    while (window.sees(fmt::format("records/row/{}", rows.size() + 1))) {
        rows.push_back(window.text(fmt::format("records/row/{}", rows.size() + 1)));
    }
    return rows;
}

}  // namespace

TEST_CASE("the records give rates, bests and averages, and can be sorted and filtered") {
    const FixedEntropy same_board(1);
    Headless window("play mines --preset intermediate --size 1180x1000");
    std::vector<std::string> times;
    for (const Millis time : {30s, 10s, 20s}) {
        clear_board(window, time);
        times.push_back(window.text("mines/clock"));
        window.click("again");
    }
    window.host().date += std::chrono::days(10);
    window.click(mines_cell({4, 4}));
    hit_a_mine(window);
    const bool avoidable = contains(window.text("message"), "safe cell") ||
                           contains(window.text("message"), "had to be a mine");

    window.click("nav/records");
    CHECK(window.text("records/figure/win-rate") == "75%");
    CHECK(window.text("records/figure/recent-score") == times[2]);
    CHECK(window.text("records/figure/best-no-flags") == times[1]);
    CHECK(window.text("records/figure/best-ioe") != "-");
    CHECK(window.text("records/figure/avoidable") == (avoidable ? "100%" : "0%"));
    CHECK(window.text("records/top/1") == times[1]);
    CHECK(window.text("records/top/3") == times[0]);
    CHECK(window.text("records/plot") == "3");

    window.click("records/order/best");
    CHECK(history_in(window) == std::vector<std::string>{"Won " + times[1], "Won " + times[2],
                                                         "Won " + times[0], "Lost"});
    window.click("records/filter/wins");
    window.click("records/order/oldest");
    CHECK(history_in(window) ==
          std::vector<std::string>{"Won " + times[0], "Won " + times[1], "Won " + times[2]});
    window.click("records/period/week");
    CHECK(history_in(window).empty());
    CHECK(window.text("records/figure/win-rate") == "0%");
}

TEST_CASE("a loss is avoidable only if a cell was certain before the move that lost") {
    const auto avoidable = [](mines::Board board, std::vector<int> mines_at,
                              const std::vector<mines::Touch>& moves) {
        auto match = Match<mines::Game>::of({{.board = board, .origin = mines::Origin::retried},
                                             {{mines::Layout{std::move(mines_at)}}}});
        for (const mines::Touch& move : moves) {
            REQUIRE_FALSE(match.play(move));
        }
        return mines::Game::figures(match.state(), {}).at("avoidable");
    };
    using enum mines::Touch::Kind;
    // The two cells at the right are a coin toss.
    CHECK(avoidable({{3, 2}, 1}, {2}, {{open, {0, 0}}, {open, {2, 0}}}) == 0);
    // The chord opens a number that would have settled it, too late.
    CHECK(avoidable({{2, 2}, 1}, {3}, {{open, {0, 0}}, {flag, {1, 0}}, {chord, {0, 0}}}) == 0);
    CHECK(avoidable({{4, 1}, 1}, {2}, {{open, {0, 0}}, {open, {2, 0}}}) == 1);
}

TEST_CASE("games between two people have no win columns, and Omok's are told apart by level") {
    Headless window("play tictactoe --preset two-players --panel open");
    for (const std::string_view cell : {"0,0", "0,1", "1,1", "0,2", "2,2"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    window.click("nav/records");
    CHECK(window.text("records/preset/two-players") == "1 | - | - | -");
    CHECK(window.text("records/figure/first-wins") == "1");
    CHECK(window.text("records/figure/second-wins") == "0");

    window.click("nav/omok");
    for (const char* level : {"omok/level/beginner", "omok/level/easy", "omok/level/easy"}) {
        window.start_with({level});
        window.click("omok/point/7,7");
    }
    window.click("new");
    window.click("nav/records");
    CHECK(window.showing("records/by/", "1 | 0 | 0 | 0").size() == 1);
    window.click(window.showing("records/by/", "2 | 0 | 0 | 0").at(0));
    CHECK(history_in(window).size() == 2);
}

TEST_CASE(
    "a folder of replays goes into the library, without duplicates and with its faults named") {
    const Scratch scratch;
    std::filesystem::create_directories(scratch.path("replays/deeper"));
    for (int number = 0; number < 30; ++number) {
        Tape tape;
        tape.player = std::to_string(number);
        scratch.write(fmt::format("replays/{}.AVF", number), as_avf(tape));
    }
    scratch.write("replays/deeper/same.evf", as_evf(Tape(), 4));
    scratch.write("replays/deeper/same again.evf", as_evf(Tape(), 4));
    scratch.write("replays/cut.rmv", as_rmv(Tape(), 2).substr(0, 40));
    scratch.write("replays/notes.txt", "not a replay");

    Headless window("play mines");
    window.click("nav/records");
    window.click("records/import");
    window.type(scratch.path("replays"));
    window.press(Key::enter);
    CHECK(window.text("import/status") == "31 added · 1 here already · 1 left out");
    CHECK(window.text("import/refused/1").starts_with("cut.rmv: "));
    CHECK(window.text("records/preset/custom").starts_with("31 | 31"));

    window.send(FileDropped{scratch.path("replays")});
    window.settle();
    CHECK(window.text("import/status") == "0 added · 32 here already · 1 left out");
    window.click("import/end");
    window.click("records/row/1");
    CHECK(window.state().page == Page::replay);
    CHECK(window.status() == Status::won);
    window.click("back");
    window.click("records/collection/own");
    CHECK(window.sees("records/empty"));
}

TEST_CASE("info gives a line for each of several files, bad ones too") {
    const Scratch scratch;
    const std::string files = scratch.write("a.avf", as_avf(Tape())) + ' ' +
                              scratch.write("b.avf", "x") + ' ' +
                              source_path("tests/fixtures/omok.noripan");
    const Printed json = run_command("info --json " + files);
    CHECK(json.status == 1);
    CHECK(std::ranges::count(json.out, '\n') == 3);
    CHECK_CONTAINS(json.errors, "b.avf: ");
    CHECK(std::ranges::count(run_command("info " + files).out, '\n') == 2);
    CHECK(run_command("info").status == 2);
}

TEST_CASE("the figures follow a replay as it plays") {
    Headless window("play mines --panel open --preset intermediate --seed a");
    clear_board(window, 5s);
    const std::string at_the_end = window.text("mines/figures/bbbv");
    window.click_in_menu("replay");
    window.press(Key::right);
    CHECK(window.text("mines/figures/bbbv").starts_with("3BV 1/"));
    window.press(Key::end);
    CHECK(window.text("mines/figures/bbbv") == at_the_end);
}

}  // namespace noripan::test
