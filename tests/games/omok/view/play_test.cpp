#include "games/omok/positions.hpp"
#include "state/jobs.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test::omok_play {

std::string id_of_point(std::string_view name) {
    return "omok/point/" + to_text(omok::parse_point(name).value());
}

void click_points(Headless& window, std::string_view moves) {
    for (const Cell point : points_of(moves)) {
        window.click("omok/point/" + to_text(point));
    }
}

void paste(Headless& window, const std::string& text) {
    window.host().copied = text;
    window.press(Key{'v'}, {.ctrl = true});
}

TEST_CASE("two people play Omok to a five, and an undone stone is no part of one") {
    Headless window("play omok --preset two-players");
    click_points(window, with_idle_white("d8e8f8") + "g8");
    window.click("undo");
    window.click("confirm/yes");
    click_points(window, "h8o1");
    CHECK(window.status() == Status::playing);
    CHECK(window.text(id_of_point("g8")).empty());
    CHECK(window.text(id_of_point("o1")) == "W");
    click_points(window, "g8");
    CHECK(window.text("message") == "Black wins!");
    CHECK(window.sees("omok/losing-move"));
}

TEST_CASE("a pasted list takes the rule in play, whose bans are marked and refused") {
    Headless window("play omok --preset two-players --panel open");
    const std::string moves = with_idle_white("f8g8h6h7");
    window.start_with({"omok/rule/renju"});
    paste(window, moves);
    CHECK(window.text("omok/rule") == "renju");
    CHECK_CONTAINS(window.text("omok/banned/7,7"), "two open threes");
    click_points(window, "h8");
    CHECK_CONTAINS(window.text("message"), "Banned");

    window.host().copied.clear();
    window.press(Key{'c'}, {.ctrl = true});
    CHECK(window.host().copied == moves);

    paste(window, moves + "h8");
    CHECK(window.text("omok/rule") == "renju");
    CHECK(shown_table(window.state()).match->outcome().winner == omok::white);
    paste(window, moves + "h8a1");
    CHECK(window.text("omok/rule") == "freestyle");
}

TEST_CASE("the Omok computer answers, and undo interrupts it") {
    Headless window("play omok --preset computer --seed a");
    window.press(Key::enter);
    CHECK(window.text(id_of_point("h8")) == "B");
    CHECK(window.showing("omok/point/", "W").size() == 1);

    window.worker_stalled = true;
    click_points(window, "a1c1");
    CHECK(window.text(id_of_point("c1")).empty());
    window.click("undo");
    window.worker_stalled = false;
    window.press(Key::up);
    CHECK(window.showing("omok/point/", "").size() == 15 * 15 - 2);
}

TEST_CASE("after three losses the level below is offered") {
    Headless window("play omok --panel open --preset computer --seed a");
    window.start_with({"omok/level/hard"});
    for (int lost = 1; lost <= 3; ++lost) {
        CHECK_FALSE(window.sees("omok/suggested-level"));
        window.click("new");
        click_points(window, "a1");
        window.click("omok/flag");
        window.click("omok/resign");
    }
    CHECK_CONTAINS(window.text("omok/suggested-level"), "Monkey");
    window.click("omok/suggested-level");
    CHECK(window.status() == Status::playing);
    CHECK_CONTAINS(window.text("omok/player/W"), "Monkey");
    CHECK_FALSE(window.sees("omok/suggested-level"));
}

TEST_CASE("Omok's overlays show the forced win, the threats and a hint") {
    Headless window("play omok --preset two-players");
    click_points(window, with_idle_white("f8g8h8"));
    CHECK_FALSE(window.assisted());
    window.press(Key::f3);
    window.click("confirm/yes");
    CHECK(window.text("omok/verdict") == "Black has a forced win.");
    CHECK(window.showing("omok/line/", "3").size() == 1);
    CHECK(window.assisted());
    window.press(Key{'h'});
    window.press(Key{'h'});
    CHECK_CONTAINS(window.text("message"), "makes an open four");
    window.press(Key::f4);
    CHECK(window.text("omok/threat/B/8,7") == "4+");
    CHECK(window.text("omok/threat/W/1,14") == "4");
    CHECK(window.text("omok/heat/8,7") == "100");
}

TEST_CASE("row 1 is at the bottom until it is flipped, and a .psq has it at the top") {
    Headless window("play omok --preset two-players");
    const auto is_on_top = [&] {
        return window.rect(id_of_point("a1")).y < window.rect(id_of_point("a2")).y;
    };
    CHECK_FALSE(is_on_top());
    window.press(Key::up);
    window.press(Key::enter);
    CHECK(window.text(id_of_point("h9")) == "B");
    window.press(Key{'f'});
    CHECK(is_on_top());
    window.press(Key{'f'});
    paste(window, "Piskvorky 15x15, 0:0, 0\n8,8,0\none\ntwo\n-1\n");
    CHECK(is_on_top());
    CHECK(window.text("omok/player/W") == "two");
}

TEST_CASE("two people swap colours under Swap2, and the one who resigns loses") {
    Headless window("play omok --preset two-players --panel open");
    window.start_with({"omok/opening-rule"});
    click_points(window, "h8h9h10");
    CHECK_CONTAINS(window.text("message"), "Player 2: Choose a colour");
    window.click("omok/take/B");
    window.click("omok/flag");
    CHECK(window.status() == Status::playing);
    window.click("omok/resign");
    CHECK(window.text("omok/score/W") == "1");
    CHECK_CONTAINS(window.text("message"), "Black wins");
}

TEST_CASE("the computer's swap is said") {
    Headless window("play omok --preset computer --seed a");
    window.start_with({"omok/level/hard", "omok/opening-rule"});
    // Black is far ahead, so the computer takes it.
    click_points(window, "h8a1i8");
    CHECK_CONTAINS(window.text("message"), "Horse has swapped colours. You are White now.");
}

TEST_CASE("a list with dashes is read, and the computer stays the opponent") {
    Headless window("play omok --preset computer");
    paste(window, "H8-I9 - I7");
    CHECK(window.text(id_of_point("i7")) == "B");
    CHECK(window.text("omok/player/W") == "Pig");
    CHECK(window.showing("omok/point/", "W").size() == 2);
}

TEST_CASE("with 30 seconds a move, each move has them afresh") {
    using namespace std::chrono_literals;
    Headless window("play omok --preset two-players");
    window.start_with({"omok/time/move"});
    click_points(window, "h8i9");
    for (const char* move : {"a1", "a3", "a5"}) {
        window.wait(28s);
        click_points(window, move);
    }
    CHECK(window.text("omok/clock/B") == "0:30");
    window.wait(31s);
    window.settle();
    CHECK(window.text("message") == "Black wins!");
}

TEST_CASE("a clock runs out by itself") {
    using namespace std::chrono_literals;
    const omok::Game::Setup setup = omok::Game::read_setup("renju 15 two-players 60+0").value();
    Headless window("play omok --preset two-players", Headless::Fonts::system,
                    {start_of<omok::Game>(setup)});
    click_points(window, "h8i9");
    window.wait(30s);
    window.settle();
    CHECK(window.text("omok/clock/B").starts_with("0:"));
    CHECK(window.text("omok/clock/W") == "1:00");
    window.wait(31s);
    window.settle();
    CHECK(window.text("message") == "White wins!");
}

TEST_CASE("a record is explored, annotated and played on, and comes back as it was left") {
    Headless window("play omok --preset two-players");
    paste(window, "(;RU[renju]PB[one];B[hh];W[hg];B[ig]C[strong])");
    CHECK_CONTAINS(window.text("omok/record"), "Kagetsu");
    CHECK(window.text("omok/comment") == "strong");
    CHECK(window.sees("omok/best/3"));
    window.press(Key::left);
    CHECK(window.sees("omok/next/8,8"));
    click_points(window, "h10");
    window.click("omok/comment");
    window.type("fn");
    CHECK(window.text("omok/variation/3/1/3") == "i9");

    window.click("omok/play-from-here");
    window.click("omok/play-as/B");
    CHECK(window.showing("omok/point/", "W").size() == 2);
    CHECK(window.assisted());
    window.choose_preset("analysis");
    CHECK(window.text("omok/comment") == "fn");
    CHECK(window.text("omok/move/3") == "h10");
    window.choose_preset("computer");
    CHECK(window.showing("omok/point/", "W").size() == 2);
}

TEST_CASE("the engine thinks on and reviews the line, but only while its board is shown") {
    Headless window("play omok --preset analysis");
    click_points(window, "f8a1g8o1h8a15");
    CHECK(window.text("omok/best/1").starts_with("Win 2"));
    while (pending_job(window.state())) {
        REQUIRE(window.app().worker().step());
        window.settle();
    }
    CHECK(window.text("omok/chances") == "6");
    window.click("omok/start");
    CHECK(pending_job(window.state()));
    window.click("nav/settings");
    CHECK_FALSE(pending_job(window.state()));
}

TEST_CASE("the engine rests when told, on every position, and still gives a hint") {
    Headless window("play omok --preset analysis");
    click_points(window, "h8");
    REQUIRE(pending_job(window.state()));
    window.click("omok/engine");
    CHECK_FALSE(pending_job(window.state()));
    click_points(window, "i9");
    CHECK_FALSE(pending_job(window.state()));
    CHECK_FALSE(window.sees("omok/best/1"));
    window.act(AskHint{.in_full = true});
    CHECK(window.sees("omok/hint"));
    window.press(Key{'e'});
    CHECK(pending_job(window.state()));
}

TEST_CASE("marks belong to their move, come off by a second click, and can be undone") {
    Headless window("play omok --preset analysis");
    click_points(window, "h8");
    window.click("omok/mark");
    click_points(window, "a1b1a1c1");
    CHECK(window.showing("omok/marker/", "A") == std::vector<std::string>{"omok/marker/2,0"});
    CHECK(window.text("omok/marker/1,0") == "B");
    window.click("omok/pen/number");
    click_points(window, "b1");
    CHECK(window.text("omok/marker/1,0") == "1");
    window.click("omok/pen/triangle");
    click_points(window, "h8");
    window.click("omok/clear-marks");
    CHECK_FALSE(window.sees("omok/marker/7,7"));
    window.click("undo");
    CHECK(window.text("omok/marker/7,7") == "Triangle");
    window.click("omok/back");
    CHECK_FALSE(window.sees("omok/marker/7,7"));
    window.press(Key::escape);
    CHECK_FALSE(window.sees("omok/pen/triangle"));
}

TEST_CASE("a lost game is tried again from where it turned, against the same opponent") {
    Headless window("play omok --preset computer");
    window.start_with({"omok/level/hard"});
    // Black has an open three, lets it be, and gives up.
    paste(window, "b1h8c1i9d1j8o15e1a15i8o1g8");
    window.click("omok/flag");
    window.click("omok/resign");
    CHECK(window.text("omok/try-again") == "Try again from move 7");
    window.click("ending/review");
    window.click("omok/review/try-again");
    CHECK(window.text("omok/player/W") == "Horse");
    CHECK(window.showing("omok/point/", "B").size() == 3);
    click_points(window, "e1");
    CHECK(window.showing("omok/point/", "W").size() == 4);
    CHECK(window.assisted());
    CHECK(window.text("omok/score/W") == "1");

    window.start_with({});
    CHECK_FALSE(window.assisted());
    CHECK(window.text("omok/score/W") == "1");
}

TEST_CASE("after a second try, even in another run, a new game has the first's clock and score") {
    const Scratch scratch;
    const std::string arguments = "play omok --data-dir " + scratch.path("data");
    const omok::Game::Setup setup = omok::Game::read_setup("renju 15 two-players 60+0").value();
    {
        Headless window(arguments + " --preset two-players", Headless::Fonts::system,
                        {start_of<omok::Game>(setup)});
        click_points(window, "b1h8c1i9d1j8o15e1a15i8o1g8o3k8");
        window.click("omok/try-again");
        CHECK_FALSE(window.sees("omok/clock/B"));
        click_points(window, "m13");
    }
    Headless window(arguments);
    window.press(Key::f2);
    CHECK(window.text("omok/clock/B") == "1:00");
    CHECK(window.text("omok/score/W") == "1");
}

TEST_CASE("a second try and a lower level are offered side by side") {
    Headless window("play omok --preset computer");
    window.start_with({"omok/level/hard"});
    for (int lost = 1; lost <= 3; ++lost) {
        window.press(Key::f2);
        lost < 3 ? click_points(window, "a1") : paste(window, "b1h8c1i9d1j8o15e1a15i8o1g8");
        window.click("omok/flag");
        window.click("omok/resign");
    }
    CHECK(window.sees("omok/try-again"));
    CHECK(window.sees("omok/suggested-level"));
}

TEST_CASE("a puzzle of each kind is solved, and opens on the analysis board") {
    for (const std::string kind : {"white", "defence"}) {
        Headless window("play omok --preset two-players");
        window.click("nav/learn");
        window.click("learn/kind/" + kind);
        window.click("learn/puzzle");
        CHECK_CONTAINS(window.text("practice/task"), kind == "white" ? "White and win" : "stop");
        window.click("practice/show");
        window.click("confirm/yes");
        for (int moves = 0; !window.sees("practice/analyse"); ++moves) {
            REQUIRE(moves < 5);
            window.click("practice/show");
        }
        const std::vector stones = window.showing("omok/point/", "B");
        window.click("practice/analyse");
        window.click("omok/end");
        CHECK(window.showing("omok/point/", "B") == stones);
    }
}

TEST_CASE("the analysis board marks the game in play only if it shows that game") {
    Headless window("play omok --preset two-players --panel open");
    click_points(window, "h8i9j7g9");
    window.choose_preset("analysis");
    click_points(window, "h8h9");
    window.choose_preset("two-players");
    CHECK_FALSE(window.assisted());
    window.click_in_menu("omok/copy-picture");
    CHECK(window.host().copied_picture.has_value());
    window.click_in_menu("omok/analyse");
    CHECK(window.text("omok/move/4") == "g9");
    window.choose_preset("two-players");
    CHECK(window.assisted());
}

TEST_CASE("the analysis board has overlays and undo, and one that is replaced is in the records") {
    Headless window("play omok --preset analysis");
    click_points(window, "f8a1g8o1h8a15");
    window.press(Key::f3);
    CHECK(window.showing("omok/line/", "3").size() == 1);
    CHECK_FALSE(window.sees("assisted"));
    window.press(Key::erase);
    window.press(Key::left);
    window.click("undo");
    CHECK(window.text("omok/move/6") == "a15");

    window.click("new");
    window.click("nav/records");
    CHECK(window.state().records.value().presets.back().summary.games == 1);
}

}  // namespace noripan::test::omok_play
