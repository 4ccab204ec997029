#include <future>

#include "base/unicode.hpp"
#include "games/ladder/view/drawing_lots.hpp"
#include "os/files.hpp"
#include "store/tournaments.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/tournaments.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::tournament_window {

struct Organising {
    void open_form() {
        window->click("nav/together");
        window->click("together/tournament");
    }

    void type_name(const std::string& names) {
        window->click("tournament/name");
        window->type(names);
        window->press(Key::enter);
    }

    void start(const std::string& game, const std::string& system, const std::string& names) {
        open_form();
        window->click("tournament/of/" + game);
        window->click("tournament/system/" + system);
        type_name(names);
        window->click("tournament/start");
    }

    void come_back() {
        window.emplace(arguments);
        open_form();
        window->click("tournament/open/1");
    }

    void enter_results() {
        for (int game = 1; game <= std::ssize(event().rounds.back()); ++game) {
            if (event().rounds.back()[game - 1].is_open()) {
                window->click(
                    fmt::format("tournament/game/{}/{}", game, game % 2 == 0 ? "first" : "second"));
            }
        }
    }

    std::string saved(const std::string& extension) {
        window->click("menu");
        window->click("tournament/save-" + extension);
        window->press(Key{'a'}, {.ctrl = true});
        window->type(scratch.path("saved." + extension));
        window->press(Key::enter);
        return read_file(scratch.path("saved." + extension)).value();
    }

    const tournament::Tournament& event() { return *window->state().tournaments.shown(); }

    Scratch scratch;
    std::string arguments = "play ladder --size 1024x768 --data-dir " + scratch.path("data");
    std::optional<Headless> window{std::in_place, arguments};
};

TEST_CASE_FIXTURE(Organising,
                  "a class of 27 plays over two lessons, with a latecomer and an absence") {
    paste_names(*window, pupils(27));
    window->press(Key::f9);
    window->click("ladder/group-name");
    window->type("3-2");
    window->press(Key::enter);
    open_form();
    window->click("tournament/from/group/3-2");
    window->click("tournament/check/27");
    window->click("tournament/rounds/less");
    window->click("tournament/start");
    CHECK(window->text("tournament/progress") == "Round 1 of 4");
    enter_results();
    window->click("tournament/tab/players");
    type_name("학생26");
    window->click("tournament/next");
    enter_results();

    come_back();
    window->click("tournament/tab/players");
    window->click(fmt::format("tournament/player/{}/absent", event().player_named("학생1") + 1));
    for (int round = 0; round < 2; ++round) {
        window->click("tournament/next");
        CHECK_FALSE(window->sees("tournament/byes"));
        enter_results();
    }
    CHECK(window->text("tournament/progress") == "Swiss · Final result");
    window->click("tournament/share");
    CHECK(window->host().copied_picture);
    window->click("menu");
    window->click("tournament/copy-text");
    CHECK(window->host().copied.starts_with(
        "Omok tournament\nSwiss · Final result · 27 players · 2030-01-01\n\n1. " +
        window->text("tournament/table/1")));
    CHECK(std::ranges::count(saved("csv"), '\n') == 28);
}

TEST_CASE_FIXTURE(Organising, "32 names are large in the table and in the bracket at 1024x768") {
    std::string names;
    for (char32_t last = U'가'; last < U'가' + 32; ++last) {
        names += "김민" + to_utf8({&last, 1}) + ',';
    }
    for (const std::string system : {"swiss", "knockout"}) {
        window.emplace("--size 1024x768");
        start("omok", system, names);
        CHECK(window->sees("tournament/game/16/draw"));
        window->click("tournament/tab/table");
        for (int row = 0; row < 32; ++row) {
            const std::string id = system == "swiss" ? fmt::format("tournament/table/{}", row + 1)
                                                     : fmt::format("tournament/bracket/0/{}", row);
            CHECK(window->rect(id).height >= 26);
        }
    }
}

TEST_CASE_FIXTURE(Organising,
                  "a game at this screen outlasts a restart, enters its result, and goes to SGF") {
    start("omok", "knockout", "Fox, [Owl]");
    const std::string black = window->text("tournament/game/1/first");
    window->click("tournament/game/1/play");
    for (int stone = 0; stone < 9; ++stone) {
        if (stone == 4) {
            window.emplace("--data-dir " + scratch.path("data"));
        }
        window->click(fmt::format("omok/point/{},{}", stone / 2, stone % 2));
    }
    window->click("ending/tournament");
    CHECK(window->text("tournament/bracket/1/0") == black);
    const std::string sgf = saved("sgf");
    for (const char* part :
         {"[Fox]", "[[Owl\\]]", "EV[Omok tournament]", "RO[1]", "RE[B+]", "DT[2030-01-01]"}) {
        CHECK_CONTAINS(sgf, part);
    }
    window->click("tournament/tab/games");
    window->click("tournament/game/1/second");
    window->click("tournament/tab/table");
    CHECK(window->text("tournament/bracket/1/0") != black);
}

TEST_CASE_FIXTURE(Organising, "games take turns at this screen, and outlast a change of name") {
    open_form();
    window->click("tournament/of/tictactoe");
    window->click("tournament/name");
    paste_names(*window, "a\r\nb\r\nc\r\nd\r\n");
    window->click("tournament/start");
    const auto play = [&](int game, std::initializer_list<const char*> cells) {
        window->click(fmt::format("tournament/game/{}/play", game));
        for (const std::string cell : cells) {
            window->click("tictactoe/cell/" + cell);
        }
    };
    play(1, {"0,0", "0,1"});
    window->click("tournament/return");
    play(2, {"1,1"});
    window->click("tournament/return");
    play(1, {"1,0"});
    window->click("tournament/return");
    window->act(ChangeTournament{tournament::Rename{event().rounds[0][0].first, "Fox"}});
    window->click("back");
    window->click("nav/tictactoe");
    for (const std::string cell : {"1,1", "2,0"}) {
        window->click("tictactoe/cell/" + cell);
    }
    window->click("ending/tournament");
    CHECK(window->text("tournament/game/1/winner") == "Fox");
}

TEST_CASE_FIXTURE(Organising, "a change from a window that has not seen another's is not made") {
    start("tictactoe", "league", "a,b,c,d");
    auto event_there = event();
    tournament::make_change(event_there, tournament::EnterResult{2, tournament::Verdict::draw});
    store::Store other(scratch.path("data"));
    other.part<store::TournamentStore>().read();
    REQUIRE(other.part<store::TournamentStore>().save(event_there, {}));
    window->click("tournament/game/1/first");
    CHECK(event() == event_there);
    CHECK(window->state().notice);
}

TEST_CASE_FIXTURE(Organising,
                  "in a room each is seated by name, and results outlast the host's crash") {
    start("tictactoe", "knockout", "Fox,Owl,Bee,Elk");
    window->click("tournament/room");
    const auto expect = [&](const std::string& id, const std::optional<std::string>& text = {}) {
        wait_until(id, [&] {
            return window->settle(),
                   window->sees(id) && text.value_or(window->text(id)) == window->text(id);
        });
    };
    expect("room/link");
    std::vector<std::future<Printed>> bots;
    for (const std::string name : {"fox", "Owl", "Bee", "Elk"}) {
        std::string moves;
        for (int move = 0; move < 200; ++move) {
            moves += fmt::format("mark {},{}\n", move % 9 % 3, move % 9 / 3);
        }
        bots.push_back(std::async(std::launch::async, [=, link = window->text("room/link")] {
            return run_words({"join", link, "--stdio", "--name", name}, moves);
        }));
    }
    expect("room/count", "4");
    window->click("room/tournament");
    expect("tournament/start-games", "Start 2 games");
    window->click("tournament/start-games");
    expect("tournament/game/2/board", ".../.../...");

    window.emplace(arguments);
    window->click("nav/together");
    window->click("together/reopen");
    expect("room/code");
    window->click("room/tournament");
    wait_until("both results", [&] { return window->settle(), event().open_games() == 0; });
    for (const tournament::Pairing& pairing : event().rounds.back()) {
        CHECK(pairing.bouts.back().verdict == tournament::Verdict::first);
        CHECK_CONTAINS(pairing.bouts.back().file, "mark 0,2\nend");
    }
    window->click("tournament/room");
    window->click("room/leave");
    window->click("confirm/yes");
    for (auto& bot : bots) {
        CHECK_CONTAINS(bot.get().out, "\"games\":1");
    }
}

}  // namespace noripan::test::tournament_window
