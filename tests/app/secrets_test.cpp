#include "games/omok/rules/game.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

// The routes by which a game in play could be helped. tests/contract checks that nothing else
// shows.

namespace noripan::test {
namespace {

/// Omok between two people, after some moves.
struct OmokInPlay {
    Scratch scratch;
    Headless window{"play omok --preset two-players"};

    OmokInPlay() {
        for (const std::string point : {"7,7", "8,8", "7,8", "8,7", "3,3", "9,9"}) {
            window.click("omok/point/" + point);
        }
    }

    void watch(const std::string& psq_moves) {
        window.send(
            FileDropped{scratch.write("other.psq", "Piskvorky 15x15, 0:0, 0\n" + psq_moves)});
        window.settle();
        REQUIRE(window.state().page == Page::replay);
    }

    bool marked_by(Key overlay) {
        window.worker_stalled = true;
        window.press(overlay);
        window.click("back");
        return window.assisted();
    }
};

}  // namespace

TEST_CASE_FIXTURE(OmokInPlay, "analysing a saved copy of the game in play marks it") {
    window.press(Key{'s'}, {.ctrl = true});
    window.type(scratch.path("game.psq"));
    window.press(Key::enter);
    SUBCASE("at once") {}
    SUBCASE("many moves later") {
        for (int x = 0; x < 14; x += 2) {
            window.click("omok/point/" + to_text(Cell{x, 0}));
        }
    }
    window.send(FileDropped{scratch.path("game.psq")});
    window.settle();
    CHECK_FALSE(table_of<omok::Game>(window.state()).info.assisted);
    CHECK_FALSE(shown_table(window.state()).findings[JobKind::review].value.has_value());
    CHECK(marked_by(Key::f3));
}

TEST_CASE_FIXTURE(OmokInPlay, "so does analysing its position, or a variation, from any file") {
    SUBCASE("in another order, and further on") {
        watch("4,4,0\n10,10,0\n8,8,0\n9,9,0\n8,9,0\n9,8,0\n1,1,0\n");
    }
    SUBCASE("in another order, and not as far") {
        watch("8,9,0\n9,8,0\n8,8,0\n9,9,0\n");
    }
    SUBCASE("with another last move") {
        watch("8,8,0\n9,9,0\n8,9,0\n9,8,0\n4,4,0\n1,1,0\n");
    }
    CHECK(marked_by(Key::f4));
}

TEST_CASE_FIXTURE(OmokInPlay, "analysing another game that opened alike marks nothing") {
    watch("8,8,0\n9,9,0\n1,1,0\n2,1,0\n");
    CHECK_FALSE(marked_by(Key::f3));
}

TEST_CASE("a save that gives the secret away marks the game, even if the window closes at once") {
    const Scratch scratch;
    const std::string data = "--data-dir " + scratch.path("data");
    bool saved = true;
    SUBCASE("written") {}
    SUBCASE("refused") {
        saved = false;
    }
    {
        Headless window("play mines --preset expert " + data);
        window.click(mines_cell({5, 5}));
        window.press(Key{'s'}, {.ctrl = true});
        window.type(scratch.path(saved ? "game.noripan" : "missing/game.noripan"));
        window.worker_stalled = saved;
        window.press(Key::enter);
        CHECK_FALSE(window.assisted());
        while (window.app().io_runner().step()) {
        }
    }
    CHECK(Headless(data).assisted() == saved);
}

TEST_CASE("a window and the command line count the same redraws") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.path("data");
    const auto draw_by_command = [&] {
        return run_command("ladder draw --json --names a,b" + data).out;
    };
    {
        Headless window("play ladder" + data);
        window.host().date = calendar_now();
        draw_by_command();
        draw_by_command();
        for (const std::string names : {"c,d", "b,a"}) {
            window.host().copied = names;
            window.press(Key{'v'}, {.ctrl = true});
            window.click("ladder/stakes/order");
            window.click("ladder/start");
            CHECK(window.sees("ladder/warning") == (names == "b,a"));
        }
        CHECK_CONTAINS(window.text("ladder/warning"), "draw 3 for this group");
        window.press(Key{'q'}, {.ctrl = true});
    }
    CHECK_CONTAINS(draw_by_command(), R"("draw":4)");
}

TEST_CASE("a draw that cannot be counted is made, and says so") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.write("file", "") + "/data";
    const Printed printed = run_command("ladder draw --names a,b" + data);
    CHECK(printed.status == 0);
    CHECK_CONTAINS(printed.errors, "could not be counted");

    Headless window("play ladder" + data);
    window.click("ladder/names");
    window.type("a,b");
    window.click("ladder/start");
    CHECK_CONTAINS(window.text("notice"), "could not be counted");
    window.click("new");
    window.click("ladder/start");
    CHECK_CONTAINS(window.text("ladder/warning"), "draw 2 for this group");
}

}  // namespace noripan::test
