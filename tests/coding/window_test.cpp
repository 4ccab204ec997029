#include "coding/programs.hpp"
#include "os/files.hpp"
#include "support/headless.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::programs {
namespace {

struct Coder {
    explicit Coder(const std::string& game)
        : window("play " + game + " --size 1280x1000 --data-dir " + scratch.path("data")) {
        window.skip_start_card();
        window.click("nav/learn");
        window.click("learn/code");
    }

    void await(const std::string& id, const std::string& start = {}) {
        wait_until(id + ' ' + start, [&] {
            return window.settle(), window.sees(id) && window.text(id).starts_with(start);
        });
    }

    void start(const std::string& awaited) {
        window.click("code/new/javascript");
        await(awaited);
    }

    void save(const std::string& text) { REQUIRE(!replace_file(window.text("code/file"), text)); }
    void edit(std::string_view from, std::string_view to) {
        save(with_change(read_file(window.text("code/file")).value(), from, to));
    }

    Scratch scratch;
    Headless window;
};

}  // namespace

TEST_CASE("from Learn to a bot at play, and to what one changed line does") {
    Coder coder("mines");
    Headless& window = coder.window;
    coder.start("code/says");
    CHECK(window.host().edited == std::vector{window.text("code/file")});
    CHECK(window.text("code/says") == "I have to guess.");
    window.wait(Millis(2000));
    CHECK(shown_table(window.state()).match->played() > 2);
    window.settle();
    CHECK(window.showing("steps/highlight/", "current").size() == 1);

    coder.await("code/again");
    const std::string first = window.text("code/figure");
    coder.edit("minesLeft === 0", "minesLeft === 9");
    coder.await("code/figure/before", first);
    coder.await("code/again");
    CHECK(std::stod(window.text("code/figure")) < std::stod(first) / 2);

    const auto loss = window.state().workshop.measures.begin()->second.trial.losses.front();
    window.click(fmt::format("code/loss/{}", loss->number + 1));
    CHECK(window.sees("code/slip"));
    window.click("replay/next");
    CHECK(window.status() == Status::lost);

    coder.edit("const covered = [];", "const covered = nothing;");
    coder.await("code/fault", "Line 7: ReferenceError");
    window.click("nav/records");
    CHECK(window.state().records.value().history.empty());
}

TEST_CASE("a starter never replaces what was written, and a dropped file is never run") {
    Coder coder("tictactoe");
    Headless& window = coder.window;
    coder.start("code/says");
    coder.edit("This looks like a good cell.", "My own words");
    coder.await("code/says", "My own words");
    // The panel's buttons move while games are being measured.
    window.act(PickProgram{});
    window.send(FileDropped{coder.scratch.write("dropped.js", "function play() {}")});
    window.settle();
    CHECK(!window.sees("code/file"));
    coder.start("code/says");
    CHECK(window.text("code/says") == "My own words");
}

TEST_CASE("a bot that hangs leaves the window working, and a save ends it") {
    Coder coder("mines");
    coder.start("code/says");
    coder.save("function play() { require('fs').writeFileSync('began', ''); for (;;); }");
    wait_until("the loop", [&] {
        return coder.window.settle(), file_exists(coder.scratch.path("data/code/first/began"));
    });
    coder.window.press(Key::f3);
    CHECK(shown_table(coder.window.state()).overlays.reveal);
    coder.save("function play() { say('Back'); return 'open 0,0'; }");
    coder.await("code/fault", "It played");
}

TEST_CASE("a person plays against their bot, changes sides, and leaves no record") {
    Coder coder("tictactoe");
    Headless& window = coder.window;
    coder.start("code/says");
    window.click("nav/tictactoe");
    window.start_with({"setup/bot"});
    // The starter never blocks.
    for (const auto& [own, its] : {std::pair("0,2", "1,1"), {"1,2", "0,0"}}) {
        window.click(std::string("tictactoe/cell/") + own);
        coder.await(std::string("tictactoe/cell/") + its, "X");
    }
    window.click("tictactoe/cell/2,2");
    CHECK(current_table(window.state()).match->outcome().winner == Side::first);
    window.act(PlayAgain{});
    coder.await("tictactoe/cell/1,1", "O");
    CHECK(current_table(window.state()).tally == Tally{0, 1, 0});
    window.click("nav/records");
    CHECK(window.state().records.value().history.empty());
    window.click("nav/mines");
    CHECK(window.state().tables.size() == all_games().size());
}

TEST_CASE("a game against a bot that fails goes on once it is mended") {
    Coder coder("tictactoe");
    Headless& window = coder.window;
    coder.start("code/says");
    const std::string path = window.text("code/file");
    coder.save("function play() { oops(); }");
    coder.await("code/fault");
    window.click("nav/tictactoe");
    window.start_with({"setup/bot"});
    window.click("tictactoe/cell/0,0");
    wait_until("the notice", [&] { return window.settle(), window.state().notice.has_value(); });
    REQUIRE(!replace_file(path, "const play = () => 'mark 2,2';"));
    coder.await("tictactoe/cell/2,2", "X");
    CHECK(!window.state().notice);
}

TEST_CASE("a bot that is sent into a room plays there") {
    Coder coder("tictactoe");
    Headless& window = coder.window;
    coder.start("code/says");
    window.act(OpenRoom{find_game("tictactoe"), "two-players", true});
    window.act(SeatBot{find_game("tictactoe")});
    coder.await("room/person/1", "tictactoe_bot.js");
    window.click("room/start");
    coder.await("tictactoe/cell/0,2");
    wait_until("the bot's move", [&] {
        window.wait(Millis(500));
        window.click("tictactoe/cell/0,2");
        return !window.text("tictactoe/cell/1,1").empty();
    });
    CHECK(window.state().together.bot != nullptr);
}

TEST_CASE("a failed exercise leads to its rule's steps, and a passed one is ticked") {
    Coder coder("mines");
    Headless& window = coder.window;
    window.click("code/rules");
    window.click("code/exercise/mines-spread");
    coder.start("code/case");
    window.click("code/steps");
    window.click("steps/language/python");
    CHECK(code_of("mines-spread", Script::python).find(window.text("steps/code")) !=
          std::string::npos);
    window.press(Key::escape);
    window.press(Key::escape);
    coder.save(code_of("mines-spread", Script::javascript));
    coder.await("code/exercise/mines-spread/passed");
    CHECK(window.text("code/rules") == "Write the rules 1 / 8");
}

}  // namespace noripan::test::programs
