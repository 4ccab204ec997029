#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"
#include "table/game_file.hpp"

// Autosave, records, pause, replays and sharing, through the real views. Each block is one run of
// the program; a Headless is never told to quit, so its end is as abrupt as a kill.

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

constexpr Modifiers ctrl{.ctrl = true};

struct Home {
    Scratch scratch;
    std::string data = " --data-dir " + scratch.path("data");

    /// Such as "won lost* ", where a star marks an assisted game.
    std::string records() const {
        std::string line;
        for (const Record& record :
             store::all_records(*store::open_for_reading(scratch.path("data")))) {
            line += fmt::format("{}{} ", ending_names[record.ending], record.assisted() ? "*" : "");
        }
        return line;
    }
};

const baseball::State& baseball_in(const Headless& window) {
    return match_of<baseball::Game>(window.state()).state();
}

void pitch(Headless& window, const std::string& guess) {
    window.type(guess);
    window.press(Key::enter);
}

void win_baseball(Headless& window) {
    pitch(window, baseball_in(window).sheets.first.secret);
}

std::string as_text(const Headless& window) {
    std::string all;
    for (const AnyGame* game : all_games()) {
        all += write_game_file(front_table(window.state(), game), {});
    }
    return all;
}

}  // namespace

TEST_CASE_FIXTURE(Home, "every game comes back with its undo history, settings and assisted mark") {
    std::string before;
    {
        Headless window("play baseball --theme light --size 900x700" + data);
        pitch(window, "111");
        pitch(window, "222");
        window.click("undo");
        window.click("nav/ladder");
        window.choose_preset("classic");
        window.click("ladder/random-fill");
        window.click("nav/tictactoe");
        window.skip_start_card();
        window.click("tictactoe/cell/1,1");
        before = as_text(window);
    }
    Headless window(data);
    CHECK(as_text(window) == before);
    CHECK(window.text("tictactoe/cell/1,1") == "O");
    CHECK(window.state().settings.theme == ui::ThemeChoice::light);
    CHECK(window.host().window == GridSize{900, 700});
    window.click("nav/baseball");
    window.click_in_menu("redo");
    CHECK(window.text("baseball/row/2").starts_with("222"));
    CHECK(window.assisted());
}

TEST_CASE_FIXTURE(Home, "an overlay that was on before a restart still sets no record") {
    {
        Headless window("play baseball" + data);
        window.press(Key::f3);
        window.press(Key::f3);
    }
    Headless window(data);
    win_baseball(window);
    window.press(Key::f2);
    pitch(window, "111");
    win_baseball(window);
    window.press(Key::f3);
    CHECK(records() == "won* won ");
    window.click("nav/records");
    CHECK(window.text("records/preset/three") == "2 | 1 | 1 | 1 | 2 tries");
}

TEST_CASE_FIXTURE(Home, "with five games on record a loss that is undone counts once") {
    {
        Headless window("play baseball" + data);
        for (int i = 0; i < 5; ++i) {
            win_baseball(window);
            window.press(Key::f2);
        }
        window.click("baseball/give-up");
        window.click("undo");
        window.press(Key{'q'}, ctrl);
    }
    Headless window(data);
    win_baseball(window);
    window.press(Key::f2);
    CHECK(records() == "won won won won won lost ");
}

TEST_CASE_FIXTURE(Home, "a lost game played again from its replay is assisted") {
    Headless window("play baseball --panel open" + data);
    const std::string secret = baseball_in(window).sheets.first.secret;
    window.click("baseball/give-up");
    window.click_in_menu("replay");
    window.click("replay/carry-on");
    pitch(window, secret);
    CHECK(records() == "lost won* ");
}

TEST_CASE_FIXTURE(Home, "leaving a begun game abandons it, and leaving another does not") {
    Headless window("play mines --preset expert" + data);
    window.click(mines_cell({0, 0}), Button::right);
    window.press(Key::f2);
    window.click(mines_cell({5, 5}));
    window.click("nav/ladder");
    CHECK(records().empty());
    window.click("nav/mines");
    window.choose_preset("hard");
    CHECK(records() == "abandoned ");
}

TEST_CASE_FIXTURE(Home,
                  "the first attempt at a daily challenge counts, even after deleting records") {
    std::string secret;
    {
        Headless window("play baseball --panel open" + data);
        window.click("nav/today");
        window.click("today/baseball");
        secret = baseball_in(window).sheets.first.secret;
        win_baseball(window);
        CHECK(records() == "won ");
        window.click("nav/records");
        window.click("records/delete");
        window.click("records/delete/cancel");
        CHECK(records() == "won ");
        window.click("records/delete");
        window.click("records/delete/all");
        CHECK(records().empty());
    }
    Headless window("--panel open" + data);
    window.click("nav/today");
    window.click("today/baseball");
    CHECK(baseball_in(window).sheets.first.secret == secret);
    CHECK(window.assisted());
    window.host().date += 24h;
    window.click("nav/today");
    window.click("today/baseball");
    CHECK(baseball_in(window).sheets.first.secret != secret);
    CHECK_FALSE(window.assisted());
}

TEST_CASE_FIXTURE(Home, "a window that reveals a daily challenge marks another window's attempt") {
    store::Store first(scratch.path("data"));
    const std::string seed = "daily 2030-01-01 baseball four";
    first.stage({.played_dailies = {seed}});
    first.write_staged();
    Headless second("play baseball --panel open" + data);
    second.click("nav/today");
    second.click("today/baseball");
    second.press(Key::f3);
    REQUIRE(shown_table(second.state()).info.seed == seed);
    first.stage(
        {.records = {
             {{.game = "baseball", .preset = "four", .ending = Ending::won, .seed = seed}}}});
    first.write_staged();
    CHECK(records() == "won* ");
}

TEST_CASE("minimised for 30 s, the clock stands still and no frame is drawn") {
    Headless window("play mines --preset expert");
    window.click(mines_cell({5, 5}));
    window.wait(2s);
    window.send(WindowChange::minimised);
    const int frames = window.host().frames_presented;
    window.wait(30s);
    CHECK(window.host().frames_presented == frames);
    window.send(WindowChange::restored);
    window.settle();
    window.click("resume");
    CHECK(window.text("mines/clock") == "2 s");
}

TEST_CASE("losing the focus hides a running game, and one click resumes it without a move") {
    Headless window("play mines --preset expert");
    window.send(WindowChange::focus_lost);
    window.click(mines_cell({0, 0}));
    const auto covered = window.showing("mines/cell/", "");
    window.send(WindowChange::focus_lost);
    window.settle();
    CHECK_FALSE(window.sees(mines_cell({0, 0})));
    window.press(Key{'z'}, ctrl);
    window.click("resume");
    CHECK(window.showing("mines/cell/", "") == covered);

    window.click("nav/baseball");
    window.send(WindowChange::focus_lost);
    window.settle();
    CHECK(window.sees("baseball/entry"));
}

TEST_CASE("a stalled disk holds up no frame") {
    Headless window("play tictactoe --preset two-players");
    window.worker_stalled = true;
    window.click("tictactoe/cell/0,0");
    window.click("tictactoe/cell/1,0");
    CHECK(window.text("tictactoe/cell/1,0") == "X");
}

TEST_CASE_FIXTURE(Home, "where nothing can be saved, play goes on and the window says so") {
    Headless window("play tictactoe --preset two-players --data-dir " + scratch.write("file", "") +
                    "/data");
    window.click("tictactoe/cell/0,0");
    CHECK(window.text("tictactoe/cell/0,0") == "O");
    CHECK_CONTAINS(window.text("message"), "Not saving");
}

TEST_CASE_FIXTURE(Home, "the record of a game between two people names its winner") {
    Headless window("play tictactoe --preset two-players" + data);
    for (const std::string cell : {"0,0", "0,1", "1,0", "1,1", "2,2", "2,1"}) {
        window.click("tictactoe/cell/" + cell);
    }
    window.click("nav/records");
    CHECK(window.text("records/figures/1") == "X won on move 6");
}

TEST_CASE_FIXTURE(Home, "a record gives its setup in the player's language") {
    Headless window("play omok --preset computer --lang ko" + data);
    window.click("omok/point/7,7");
    window.press(Key::f2);
    window.click("nav/records");
    CHECK(window.text("records/setup/1") == "자유룰 · 돼지 · 흑으로 먼저");
}

TEST_CASE_FIXTURE(Home, "the record of a draw lists its names as they were typed") {
    Headless window("play ladder" + data);
    window.click("ladder/names");
    window.type("Player 1, 100% 둘");
    window.click("ladder/start");
    window.click("ladder/trace-all");
    window.wait(std::chrono::seconds(30));
    window.click("nav/records");
    CHECK(window.text("records/setup/1") == "Player 1 · 100% 둘");
}

TEST_CASE_FIXTURE(Home, "a record is replayed by step, by scrubbing and at speed") {
    Headless window("play baseball" + data);
    for (const char* guess : {"111", "222", "333"}) {
        pitch(window, guess);
    }
    win_baseball(window);
    window.press(Key::f2);
    window.click("nav/records");
    window.click("records/row/1");
    CHECK(window.text("replay/scrub") == "4 / 4");
    window.press(Key::left);
    CHECK_FALSE(window.sees("baseball/answer"));
    window.press(Key::f3);
    CHECK(window.sees("baseball/answer"));
    window.click("replay/scrub");
    CHECK(window.text("replay/scrub") == "2 / 4");

    window.click("replay/start");
    window.click("replay/speed");
    window.press(Key::space);
    window.wait(900ms);
    window.press(Key::space);
    CHECK(window.text("replay/scrub") == "2 / 4");
    window.press(Key::escape);
    CHECK(window.sees("records/row/1"));
    window.press(Key::escape);
    CHECK_FALSE(window.assisted());
    CHECK(records() == "won ");
}

TEST_CASE("a replay's board takes no moves") {
    Headless window("play mines --panel open --preset 9x9/80");
    window.click(mines_cell({4, 4}));
    window.click_in_menu("replay");
    window.click(mines_cell({0, 0}), Button::right);
    window.press(Key::enter);
    CHECK(window.showing("mines/cell/", "").size() == 81);
}

TEST_CASE_FIXTURE(Home, "a game goes to a file and comes back by path, by drop and by paste") {
    const std::string path = scratch.path("%s##게임.noripan");
    {
        Headless window("play baseball --panel open");
        pitch(window, "111");
        window.press(Key{'s'}, ctrl);
        window.type(scratch.path("missing/game"));
        window.press(Key::enter);
        CHECK_CONTAINS(window.text("notice"), "Cannot write");
        window.press(Key::escape);
        CHECK_FALSE(window.sees("notice"));
        CHECK_FALSE(window.assisted());
        for (const bool exists : {false, true}) {
            window.press(Key{'s'}, ctrl);
            window.type(path);
            window.press(Key::enter);
            CHECK(window.sees("files/replace") == exists);
        }
        window.click("files/replace");
        CHECK(window.text("notice") == "Saved as " + path);
        CHECK(window.assisted());
    }
    CHECK_CONTAINS(run_command("info --json " + path).out, R"("game":"baseball")");

    std::optional<Headless> window;
    SUBCASE("command line") {
        window.emplace(path);
    }
    SUBCASE("drop") {
        window.emplace("");
        window->send(FileDropped{path});
        window->settle();
    }
    SUBCASE("paste") {
        window.emplace("play baseball");
        window->host().copied = *read_file(path);
        window->press(Key{'v'}, ctrl);
    }
    SUBCASE("open") {
        window.emplace("--panel open");
        window->click_in_menu("open");
        window->type(scratch.path(""));
        window->press(Key::enter);
        window->click("files/entry/%s##게임.noripan");
    }
    CHECK(window->text("baseball/row/1").starts_with("111"));
    CHECK(window->text("baseball/entry").empty());
    CHECK(window->assisted());
}

TEST_CASE("copying a game without a secret marks nothing, and a bad paste replaces nothing") {
    Headless window("play tictactoe --preset two-players --panel open");
    window.click("tictactoe/cell/0,0");
    window.click_in_menu("copy");
    CHECK_FALSE(window.assisted());
    std::string& copied = window.host().copied;
    copied.insert(copied.find("end"), "0 mark 0,0\n");
    window.click_in_menu("paste");
    CHECK_CONTAINS(window.text("message"), "Line 6");
    CHECK_CONTAINS(window.text("message"), "taken");
    CHECK(window.text("tictactoe/cell/0,0") == "O");
    CHECK_FALSE(window.assisted());
}

TEST_CASE_FIXTURE(Home, "the records are printed and exported") {
    CHECK(run_command("records --json" + data).out == "{\"games\":[]}\n");
    Headless window("play baseball --seed =1+1" + data);
    win_baseball(window);
    CHECK_CONTAINS(run_command("records --json" + data).out,
                   R"({"game":"baseball","preset":"three","result":"won","assisted":true,)");
    CHECK_CONTAINS(run_command("records" + data).out, "Won  1 try  Assisted");

    window.click("nav/records");
    window.click("records/export");
    window.type(scratch.path("records.csv"));
    window.press(Key::enter);
    const std::string csv = *read_file(scratch.path("records.csv"));
    CHECK(csv == run_command("records --csv" + data).out);
    CHECK(csv.ends_with(",baseball,three,three,won,true,,1,'=1+1\r\n"));
}

}  // namespace noripan::test
