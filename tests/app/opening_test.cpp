#include <filesystem>

#include <fmt/format.h>

#include "games/baseball/rules/game.hpp"
#include "games/omok/rules/game.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

// Where pasted and opened text goes, and what is refused.

namespace noripan::test {
namespace {

void paste(Headless& window, std::string text) {
    window.host().copied = std::move(text);
    window.press(Key{'v'}, {.ctrl = true});
}

std::string baseball_game(int guesses) {
    std::string file = "noripan-game 1\ngame baseball\nsetup three\nmoves\n0 secret 123\n";
    for (int guess = 0; guess < guesses; ++guess) {
        file += "0 guess 999\n";
    }
    return file + "end\n";
}

}  // namespace

TEST_CASE("the ladder's form gets names that could be read as a game") {
    const Scratch scratch;
    Headless window("play omok --preset two-players --panel open");
    window.click("omok/point/7,7");
    paste(window, "no game");
    CHECK(window.sees("notice"));
    window.press(Key{'3'}, {.ctrl = true});
    CHECK_FALSE(window.sees("notice"));
    for (const std::string names : {"A1 B2 C3", "11 12 13 14"}) {
        paste(window, "noripan-game 1\ngame nothing");
        CHECK(window.sees("notice"));
        paste(window, names);
        CHECK(window.text("ladder/names") == names);
        CHECK_FALSE(window.sees("notice"));
    }
    window.click_in_menu("open");
    window.type(scratch.write("names.txt", "H8 I9"));
    window.press(Key::enter);
    CHECK(window.text("ladder/names") == "H8 I9");
    CHECK(match_of<omok::Game>(window.state()).played().size() == 1);

    window.send(FileDropped{scratch.write("game.psq", "Piskvorky 15x15, 0:0, 0\n1,1,0\n")});
    window.settle();
    CHECK(window.text("omok/point/0,0") == "B");
}

TEST_CASE("a paste that cannot be used says why") {
    Headless window("play ladder");
    paste(window, "");
    CHECK_CONTAINS(window.text("notice"), "No text");
    paste(window, std::string(max_input_bytes + 1, 'x'));
    CHECK_CONTAINS(window.text("notice"), "16 MiB");
    window.choose_preset("classic");
    paste(window, "a,b");
    CHECK_CONTAINS(window.text("notice"), "not a Noripan game");
}

TEST_CASE("a game takes moves up to its limit, and so is never saved past it") {
    const Scratch scratch;
    constexpr int limit = baseball::Game::has.max_moves;
    CHECK_CONTAINS(run_command("info " + scratch.write("long", baseball_game(limit))).errors,
                   fmt::format("Line {}: This game can have at most {} moves", limit + 5, limit));
    Headless window(scratch.write("full", baseball_game(limit - 1)));
    window.type("123");
    window.press(Key::enter);
    CHECK_CONTAINS(window.text("notice"), fmt::format("limit of {} moves", limit));
    CHECK(window.status() == Status::playing);
}

TEST_CASE("nothing is written over an input or the database") {
    const Scratch scratch;
    const std::string data = " --data-dir " + scratch.path("data");
    const std::string names = scratch.write("names.txt", "a\nb\n");
    const std::string game = scratch.write("game", baseball_game(0));
    const std::string database = scratch.path("data/noripan.db");
    std::filesystem::create_hard_link(names, scratch.path("link"));
    Headless window("play tictactoe --preset two-players" + data);
    for (const std::string& command :
         {fmt::format("ladder draw --names-file {0} --save {0}", names),
          fmt::format("ladder draw --names-file {} --save {}", names, scratch.path("link")),
          "ladder draw --names a,b --save " + database,
          "ladder draw --names a,b --save " + scratch.path("data/noripan-version-1.db"),
          "ladder draw --names a,b --save " + scratch.path("data/../data/windows.lock"),
          fmt::format("{0} --ui-map {0}", game)}) {
        const Printed printed = run_command(command + data);
        CHECK(printed.status == 1);
        CHECK_CONTAINS(printed.errors, "also an input");
    }
    CHECK(*read_file(names) == "a\nb\n");

    window.press(Key{'s'}, {.ctrl = true});
    window.type(database);
    window.press(Key::enter);
    CHECK_CONTAINS(window.text("notice"), "also an input");
}

}  // namespace noripan::test
