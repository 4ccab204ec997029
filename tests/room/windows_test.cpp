// Two windows and a room between them, on loopback.
#include "games/mines/rules/game.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::room_windows {

void join_by_code(Headless& guest, Headless& host, const std::string& code) {
    if (!guest.sees("together/code")) {
        guest.click("nav/together");
        guest.click("together/join");
    }
    for (const auto& [id, text] :
         {std::pair<std::string, std::string>("address", host.text("room/address")),
          {"name", "Panda"},
          {"code", code}}) {
        guest.click("together/" + id);
        guest.press(Key{'a'}, {.ctrl = true});
        guest.type(text);
    }
    guest.press(Key::enter);
}

struct Friends {
    Scratch scratch;
    std::optional<Headless> host{std::in_place, "--data-dir " + scratch.path("host")};
    Headless guest{"--data-dir " + scratch.path("guest")};

    /// Both windows run meanwhile.
    void expect(Headless& window, const std::string& id,
                const std::optional<std::string>& text = {}) {
        wait_until(id + ' ' + text.value_or(""), [&] {
            if (guest.settle(); host) {
                host->settle();
            }
            return window.sees(id) && window.text(id) == text.value_or(window.text(id));
        });
    }

    void click_when_there(Headless& window, const std::string& id) {
        expect(window, id);
        window.click(id);
    }

    void meet() {
        expect(*host, "room/code");
        join_by_code(guest, *host, host->text("room/code"));
        expect(*host, "room/person/1", "Panda");
        expect(guest, "room/person/1", "Panda");
    }

    void open_for(const std::string& game) {
        host->click("nav/together");
        host->click("together/open");
        meet();
        host->click("room/game/" + game);
        wait_until(game,
                   [&] { return host->settle(), host->state().together.status.game->id == game; });
    }

    void place(Headless& player, const std::string& id, const std::string& sign) {
        expect(player, id, "");
        player.click(id);
        expect(*host, id, sign);
        expect(guest, id, sign);
    }

    std::string records_of(const std::string& who) const {
        return run_command("records --csv --data-dir " + scratch.path(who)).out;
    }
};

TEST_CASE_FIXTURE(Friends, "two friends play Omok from the start card, and both keep the game") {
    host->click("nav/omok");
    host->start_with({"setup/room"});
    meet();
    host->click("room/start");
    for (int stone = 0; stone < 9; ++stone) {
        place(stone % 2 == 0 ? *host : guest, fmt::format("omok/point/{},{}", stone / 2, stone % 2),
              stone % 2 == 0 ? "B" : "W");
        if (stone == 3) {
            for (const Key key : {Key::f3, Key::f4, Key::f12, Key{'h'}, Key::f2}) {
                guest.press(key);
            }
            guest.press(Key{'c'}, {.ctrl = true, .shift = true});
            CHECK(shown_table(guest.state()).overlays == Overlays{});
            CHECK_FALSE((guest.sees("omok/hint") || guest.sees("menu") || guest.sees("nav/omok")));
            CHECK(guest.host().copied.empty());
        }
    }
    CHECK((host->status() == Status::won && guest.status() == Status::lost));
    for (const char* who : {"host", "guest"}) {
        wait_until(who, [&] {
            return host->settle(), guest.settle(), contains(records_of(who), ",omok,two-players,");
        });
    }
    guest.click("ending/review");
    guest.press(Key::end);
    guest.press(Key::f12);
    CHECK(guest.sees("inspector/pointed"));
    guest.press(Key::escape);

    guest.click("again");
    expect(*host, "again", "Accept rematch");
    host->click("again");
    expect(guest, "omok/player/B", "Panda");
    CHECK(guest.text("omok/score/W") == "1");
    guest.click("room/resign");
    guest.click("confirm/yes");
    click_when_there(guest, "ending/review");
    click_when_there(*host, "room/lobby");
    expect(*host, "room/start");
    wait_until("the lobby", [&] {
        return guest.settle(), guest.state().together.status.phase == room::Phase::lobby;
    });
    CHECK(guest.state().page == Page::replay);
    guest.press(Key::escape);
    guest.click("room/leave");
    guest.click("nav/records");
    CHECK(guest.text("records/rival/Host") == "Won 0, lost 2");
}

TEST_CASE_FIXTURE(Friends, "a wrong code and a closed room say what happened") {
    host->click("nav/together");
    host->click("together/open");
    expect(*host, "room/code");
    join_by_code(guest, *host, host->text("room/code") == "000000" ? "000001" : "000000");
    expect(guest, "message");
    CHECK_CONTAINS(guest.text("message"), "code is not right");
    meet();
    const JoinRoom again{host->text("room/link")};
    host->click("room/leave");
    host->click("confirm/yes");
    expect(guest, "message", "The host has closed the room.");
    CHECK(list_folder(scratch.path("host/rooms"))->entries.empty());
    guest.act(again);
    wait_until("a refusal", [&] {
        return guest.settle(),
               guest.sees("message") && contains(guest.text("message"), "No room is open at");
    });
}

TEST_CASE_FIXTURE(Friends, "a room that went down in a game is offered at the next start") {
    open_for("tictactoe");
    host->click("room/start");
    place(*host, "tictactoe/cell/0,0", "O");
    CHECK_FALSE(Headless("--data-dir " + scratch.path("host")).sees("together/reopen"));
    host.reset();
    expect(guest, "room/cut-off");
    guest.click("tictactoe/cell/1,1");
    guest.click("tictactoe/cell/2,2");
    host.emplace("--data-dir " + scratch.path("host"));
    host->click("together/reopen");
    expect(*host, "tictactoe/cell/0,0", "O");
    wait_until("the move made meanwhile", [&] {
        return guest.settle(), host->settle(), host->text("tictactoe/cell/1,1") == "X";
    });
    place(*host, "tictactoe/cell/0,1", "O");
    place(guest, "tictactoe/cell/2,2", "X");
}

TEST_CASE_FIXTURE(Friends, "a practice race has hints, ends on a podium, and has its own records") {
    open_for("mines");
    host->click("room/practice");
    host->click("room/start");
    expect(guest, "mines/left");
    expect(*host, "room/person/1/figure", "0%");
    CHECK_FALSE(host->sees("mines/left"));
    guest.press(Key::f3);
    CHECK(guest.showing("mines/cell/", "*").empty());
    while (guest.sees("mines/left")) {
        const Revision before = current_table(guest.state()).revision;
        guest.click("hint");
        const auto& hint = std::any_cast<const mines::Hint&>(
            current_table(guest.state()).findings[JobKind::hint].value);
        guest.click(mines_cell(hint.cell));
        wait_until("the move",
                   [&] { return guest.settle(), current_table(guest.state()).revision != before; });
    }
    expect(*host, "room/person/1/place", "1");
    click_when_there(guest, "ending/review");
    guest.press(Key::right);
    guest.press(Key::f3);
    CHECK(guest.showing("mines/cell/", "*").size() == 10);
    CHECK_CONTAINS(records_of("guest"),
                   ",mines,easy-race,10x10/10 opening no-guess race,won,true,");
    CHECK_FALSE(contains(records_of("host"), "mines"));
}

TEST_CASE_FIXTURE(Friends, "the host says who is which pupil, from a list that guests never get") {
    host->click("nav/ladder");
    host->act(RequestIo{io::OpenFile{scratch.write("class.txt", "Otter\nHeron\nLynx\n")}});
    host->click("ladder/start");
    open_for("ladder");
    host->click("room/person/1");
    host->click("guest/pupil/2");
    expect(guest, "room/person/1", "Heron");
    host->click("room/start");
    click_when_there(guest, "ladder/name/0");
    expect(*host, "ladder/name/0", "Heron");
    CHECK(host->text("ladder/name/1") == "2");
    host->click("ladder/name/1");
    expect(guest, "ending");
    CHECK(guest.text("room/note").starts_with("Your result: "));
}

}  // namespace noripan::test::room_windows
