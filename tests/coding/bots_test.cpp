#include <filesystem>

#include "coding/programs.hpp"
#include "os/files.hpp"
#include "support/command_line.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::programs {
namespace {

coding::BotGame first_game(std::string_view id, const std::string& path,
                           const std::string& rival = {}) {
    const AnyGame* game = find_game(id);
    auto bot = coding::Bot::start(game, path).value();
    auto other =
        rival.empty() ? std::nullopt : std::optional(coding::Bot::start(game, rival).value());
    return coding::play_game(game, 0, bot, other ? &*other : nullptr, {});
}

std::string fault_of(std::string_view text, Script script = Script::javascript) {
    const Scratch scratch;
    const AnyGame* game = find_game("mines");
    auto bot = coding::Bot::start(game, write_code(scratch, script, text));
    return (bot ? coding::play_game(game, 0, *bot, nullptr, {}).fault.value()
                : bot.error())(Language::english);
}

std::string write_program(const Scratch& scratch, std::string_view name, std::string_view text) {
    std::string path = scratch.write(name, text);
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

std::vector<std::string> moves_in(const coding::BotGame& played) {
    std::vector<std::string> moves;
    for (const auto& [steps, reply] : played.replies) {
        moves.push_back(reply.move);
    }
    return moves;
}

}  // namespace

TEST_CASE("each starter plays a whole game, alike in both languages") {
    for (const std::string_view id : {"mines", "baseball", "tictactoe", "omok"}) {
        CAPTURE(id);
        const Scratch scratch;
        const std::string js =
            coding::write_starter(scratch.path("a"), id, Script::javascript, Language::korean)
                .value();
        const std::string py =
            coding::write_starter(scratch.path("a"), id, Script::python, Language::english).value();
        const coding::BotGame played = first_game(id, js);
        CHECK(!played.fault);
        CHECK(played.table.match->outcome().over());
        CHECK(!played.replies.begin()->second.says.empty());
        CHECK(moves_in(played) == moves_in(first_game(id, py)));
        if (id != "mines") {
            const coding::BotGame duel = first_game(id, js, py);
            CHECK(!duel.fault);
            CHECK(duel.table.match->outcome().over());
        }
    }
}

TEST_CASE("at Baseball, deducing measures better than counting upwards") {
    const Scratch scratch;
    const AnyGame* game = find_game("baseball");
    const std::string starter =
        coding::starter_of("baseball", Script::javascript, Language::english);
    const auto tries = [&](std::string_view remembered) {
        auto bot = coding::Bot::start(
                       game, write_code(scratch, Script::javascript,
                                        with_change(starter, "view.history.slice(-2)", remembered)))
                       .value();
        std::stop_source stop;
        return coding::run_trial(game, &bot, stop.get_token(),
                                 [&](const coding::Trial& trial) {
                                     return trial.played == 50 && stop.request_stop();
                                 })
            .figure;
    };
    CHECK(tries("view.history") < 6);
    CHECK(tries("[]") > 50);
}

TEST_CASE("an error names its line, and what was printed comes with the move") {
    CHECK(fault_of("function play(view) {\n  return view.no.cell;\n}")
              .starts_with("Line 2: TypeError"));
    CHECK(fault_of("\n\nfunction play(view) {{ ) }").starts_with("Line 3: SyntaxError"));
    CHECK(fault_of("def play(view):\n    return 1 / 0", Script::python)
              .starts_with("Line 2: ZeroDivisionError"));
    CHECK(fault_of("\ndef play(view)\n", Script::python).starts_with("Line 2: SyntaxError"));
    CHECK(fault_of("function play() { return 'open 99,0'; }")
              .starts_with("It played \"open 99,0\"."));
    CHECK(fault_of("function play() { return 'flag 0,0'; }") ==
          "It had not finished after 300 moves.");

    const Scratch scratch;
    const auto played =
        first_game("mines", write_code(scratch, Script::python,
                                       "def play(view):\n    print('안녕', sorted(view))\n    "
                                       "mark(1, 2)\n    return 'open 4,4'"));
    CHECK(played.replies.at(0).printed == "안녕 ['height', 'mines', 'rows', 'width']\n");
    CHECK(played.replies.at(0).marks == std::vector<Cell>{{1, 2}});
}

TEST_CASE("a file runs however it was saved, whatever names it uses, or the message says why not") {
    using namespace std::string_literals;
    const std::string moved = "It played \"가\".";
    CHECK(fault_of("\xEF\xBB\xBF"
                   "function play() {\r\n return '가'; }")
              .starts_with(moved));
    std::string wide = "\xFF\xFE";
    for (const char16_t unit : u"def play(view): return '가'"s) {
        wide += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    }
    CHECK(fault_of(wide, Script::python).starts_with(moved));
    CHECK(fault_of("function play() { return '\xB0\xA1'; }")
              .starts_with("The file is not in UTF-8."));
    CHECK(fault_of("const fs = 1, file = 2; function reply() {} function call() {}\nfunction "
                   "play() { return '가'; }")
              .starts_with(moved));
    CHECK(
        fault_of(
            "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass "
            "Cell:\n    x: int\ndef play(view): return '가'",
            Script::python)
            .starts_with(moved));
    CHECK(fault_of("def play(view): input()", Script::python).starts_with("Line 1: EOFError"));
    CHECK(fault_of("function play() {}").starts_with("The function returned nothing."));
}

TEST_CASE("a starter declines a draw") {
    const Scratch scratch;
    auto bot =
        coding::Bot::start(find_game("omok"), write_code(scratch, Script::javascript, "")).value();
    CHECK(bot.answer(R"({"view": {"draw_offered": true}})").value().move == "decline-draw");
}

TEST_CASE("a program that floods, exits or hangs is ended, with its children") {
    CHECK(fault_of("function play() { for (;;) console.log('again and again'); }")
              .starts_with("It printed over a megabyte"));
    CHECK(fault_of("function play() { process.exit(7); }")
              .starts_with("It ended by itself, with status 7"));

    const Scratch scratch;
    const auto played = first_game(
        "mines", write_program(scratch, "bot",
                               "#!/bin/sh\nsleep 600 &\necho $! >child\necho open 0,0\nwait\n"));
    CHECK(played.fault.value()(Language::english).starts_with("It gave no answer in 5 seconds"));
    const std::string status =
        fmt::format("/proc/{}/cmdline", trim(read_file(scratch.path("child")).value()));
    wait_until("the child's end", [&] { return read_file(status).value_or("").empty(); });
}

TEST_CASE("without Node.js, it says where to get it") {
    const Scratch scratch;
    const std::string path = std::getenv("PATH");
    setenv("PATH", scratch.path("").c_str(), 1);
    const auto started = coding::Program::start(write_code(scratch, Script::javascript, ""));
    setenv("PATH", path.c_str(), 1);
    REQUIRE(!started);
    CHECK(started.error()(Language::english).find("nodejs.org") != std::string::npos);
}

TEST_CASE("a Gomocup engine takes a seat, and beats the starter") {
    const Scratch scratch;
    std::filesystem::create_symlink(program_path(), scratch.path("pbrain-noripan"));
    const auto played = first_game(
        "omok", scratch.path("pbrain-noripan"),
        coding::write_starter(scratch.path("a"), "omok", Script::javascript, Language::english)
            .value());
    CHECK(!played.fault);
    CHECK(played.table.match->outcome().winner == Side::first);
}

TEST_CASE("the referee runs a starter, saves its games, and takes a move as JSON") {
    const Scratch scratch;
    const std::string bot =
        coding::write_starter(scratch.path("a"), "baseball", Script::python, Language::english)
            .value();
    const Printed played = run_words({"referee", "baseball", "--seed", "a", "--games", "3", "--bot",
                                      bot, "--save", scratch.path("games")});
    CHECK(played.status == 0);
    CHECK(played.out.find(R"({"games":3,"wins":3,"mean_moves":)") != std::string::npos);
    CHECK(run_words({"info", scratch.path("games/baseball-3.noripan"), "--json"})
              .out.find(R"("won")") != std::string::npos);
    CHECK(run_command("referee tictactoe",
                      R"({"move": "mark 1,1", "say": "Mine", "marks": [[1, 1]]})"
                      "\n")
              .out.find("....O....") != std::string::npos);
}

}  // namespace noripan::test::programs
