// Each game in a room, through the protocol.
#include <cmath>

#include "games/baseball/rules/game.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/mines/rules/game.hpp"
#include "support/check.hpp"
#include "support/rooms.hpp"
#include "table/game_file.hpp"

namespace noripan::test::room_games {

using namespace std::chrono_literals;
using room::Link;

/// Links 1, 2 and so on have those seats.
TestRoom started(const std::string& choice, int players = 2, const Seed& seed = {},
                 const std::string& secret = "secret") {
    TestRoom room(choice, seed, secret);
    for (int player = 0; player < players; ++player) {
        room.join(std::string(1, static_cast<char>('A' + player)));
    }
    room.host({{"start", 0}});
    return room;
}

/// The players take turns, from the first.
void take_turns(TestRoom& room, std::initializer_list<const char*> moves, Link first = 1) {
    for (const char* move : moves) {
        REQUIRE(room.play(std::exchange(first, 3 - first), move) == "");
    }
}

std::string places_in(const TestRoom& room) {
    std::string places;
    for (const room::Attendee& one : room.status().people) {
        places += one.name + std::to_string(one.place) + ' ';
    }
    return places;
}

std::vector<std::string> openings_of(const TestRoom& room, int player, bool mines) {
    const mines::State& state = match_of<mines::Game>(room.table(player)).state();
    std::vector<std::string> moves;
    for (const Cell cell : state.ground.cells()) {
        if (state.ground[cell].mine == mines && state.covers[cell] == mines::Cover::covered) {
            moves.push_back("open " + to_text(cell));
        }
    }
    return moves;
}

void clear_board(TestRoom& room, int player) {
    for (const std::string& move : openings_of(room, player, false)) {
        room.play(player + 1, move);
    }
}

TEST_CASE("a duel takes each seat's moves in turn, and a latecomer watches") {
    TestRoom room = started("tictactoe");
    const Link late = room.join("C");
    CHECK(room.last(1, "status")["view"] == TestRoom::Json{{"cells", "........."}});
    CHECK((room.status_of(1) == "playing" && room.status_of(2) == "waiting" &&
           room.status_of(late) == "waiting"));
    CHECK_CONTAINS(room.play(2, "mark 0,0"), "not your turn");
    CHECK_CONTAINS(room.play(late, "mark 0,0"), "watching");
    CHECK_CONTAINS(room.play(1, "stone h8"), "not a move");
    take_turns(room, {"mark 0,0", "MARK 0,1", "mark 1,0", "mark 1,1", "mark 2,0"});
    CHECK((room.status_of(1) == "won" && room.status_of(2) == "lost"));
    CHECK(places_in(room) == "A1 B2 C0 ");
    const Table whole = read_game_file(room.last(late, "file")["file"].get<std::string>()).value();
    CHECK(whole.match->size() == 5);
    CHECK(whole.info.source.players == std::array<std::string, 2>{"A", "B"});
    CHECK_FALSE((whole.info.assisted || whole.info.seed));

    room.say(1, {{"rematch", true}});
    room.say(late, {{"rematch", true}});
    CHECK(room.status().phase == room::Phase::ended);
    room.say(2, {{"rematch", true}});
    CHECK(room.status_of(2) == "playing");
    CHECK(room.table(0).tally == Tally{0, 1, 0});
}

TEST_CASE("a move whose number has been used, or whose game is over, is ignored") {
    TestRoom room = started("tictactoe");
    const TestRoom::Json first{{"move", "mark 0,0"}, {"n", room.last(1, "n")["n"]}};
    room.say(1, first);
    room.play(2, "mark 1,1");
    const std::size_t messages = room.heard[1].size();
    room.say(1, {{"move", "mark 2,2"}, {"n", first["n"]}});
    room.say(1, {{"move", "mark 2,2"}, {"round", 7}});
    CHECK(room.heard[1].size() == messages);
    CHECK(room.table(0).match->size() == 2);
    CHECK(room.last(1, "n")["n"] == first["n"].get<int>() + 1);
}

TEST_CASE("a take-back needs both players, is asked once, and marks the game") {
    TestRoom room = started("omok");
    take_turns(room, {"stone h8", "stone h9"});
    room.say(1, {{"takeback", true}});
    room.say(1, {{"takeback", true}});
    CHECK(room.table(0).match->size() == 2);
    // Two requests that cross are no consent.
    room.say(2, {{"takeback", true}});
    room.say(1, {{"allow", true}});
    CHECK(room.table(0).match->size() == 2);
    room.say(2, {{"allow", false}});
    room.say(1, {{"takeback", true}});
    CHECK_FALSE(room.status().people[0].asks_takeback);
    take_turns(room, {"stone i8", "stone i9"});
    CHECK_FALSE(room.table(0).info.assisted);
    room.say(1, {{"takeback", true}});
    room.say(2, {{"allow", true}});
    CHECK(room.last(2, "view")["view"]["moves"] == TestRoom::Json::array({"h8", "h9"}));
    CHECK(room.status_of(1) == "playing");
    CHECK(room.table(0).info.assisted);
}

TEST_CASE("clocks are the host's, and stand while the room is down") {
    TestRoom room = started("omok freestyle 15 two-players 60+0");
    const std::string seat = room.last(1, "seat")["seat"];
    take_turns(room, {"stone h8", "stone h9"});
    CHECK(room.play(1, "out-of-time") != "");
    room.wait(50s);
    take_turns(room, {"stone i8", "stone i9"});
    room.wait(9s);
    room.crash();
    const Link back = room.knock({{"rejoin", seat}});
    CHECK(room.last(back, "view")["view"]["moves"].size() == 4);
    room.wait(9999ms);
    CHECK(room.status_of(back) == "playing");
    room.wait(1ms);
    CHECK(room.status_of(back) == "lost");
    room.crash();
    CHECK(places_in(room) == "B1 A2 ");
}

TEST_CASE("whoever leaves a duel has lost it") {
    TestRoom room = started("baseball duel");
    room.say(1, {{"leave", true}});
    CHECK(room.status_of(2) == "won");
    CHECK(places_in(room) == "B1 A2 ");
    room.host({{"lobby", true}});
    CHECK(room.status().people.size() == 1);
}

TEST_CASE("a duel can be given up on the rival's turn, and one that is stopped has no winner") {
    TestRoom room = started("tictactoe");
    room.say(2, {{"resign", true}});
    CHECK((room.status_of(1) == "won" && room.status_of(2) == "lost"));
    CHECK(room.status().answer == "B has given up.");
    room.host({{"start", 0}});
    room.host({{"end", true}});
    CHECK(room.status_of(1) == "abandoned");
    CHECK(places_in(room) == "A0 B0 ");
}

TEST_CASE("a phone that sleeps keeps its place in a draw or a race, but is not made to duel") {
    for (const auto& [choice, seats] :
         {std::pair("ladder pay", "123"), {"mines", "123"}, {"omok", "012"}}) {
        TestRoom room(choice);
        for (const char* name : {"A", "B", "C"}) {
            room.join(name);
        }
        room.room.closed(1, false);
        room.host({{"start", 0}});
        const room::RoomStatus status = room.status();
        CHECK(fmt::format("{}{}{}", status.find(1)->seat, status.find(2)->seat,
                          status.find(3)->seat) == seats);
    }
}

TEST_CASE("nobody wins a race by getting nowhere") {
    TestRoom room = started("mines", 3);
    room.host({{"end", true}});
    CHECK(places_in(room) == "A3 B3 C3 ");
}

TEST_CASE("racers share a board that is open and needs no guess") {
    TestRoom room = started("mines expert", 2);
    CHECK(room.last(1, "view")["view"] == room.last(2, "view")["view"]);
    CHECK(room.status().people[0].percent == 0);
    while (room.status_of(1) == "playing") {
        const mines::Hint hint =
            mines::Game::hint(match_of<mines::Game>(room.table(0)).visible(), {});
        REQUIRE(room.play(1, "open " + to_text(hint.cell)) == "");
    }
    CHECK(match_of<mines::Game>(room.table(0)).state().mines_hit == 0);
    CHECK(room.table(0).match->terms.category == "expert-race");
}

TEST_CASE("a mine gets a flag, and holds its racer twice as long each time") {
    TestRoom room = started("mines normal");
    const std::vector mines = openings_of(room, 0, true);
    for (int hit = 0; const Millis hold : {5s, 10s, 20s}) {
        CHECK(room.play(1, mines[hit++]) == "");
        CHECK(room.last(1, "status")["held_ms"] == hold.count());
        CHECK(std::ranges::count(room.last(1, "view")["view"]["rows"].dump(), 'F') == hit);
        room.wait(hold - 1ms);
        CHECK_CONTAINS(room.play(1, mines.back()), "Wait");
        CHECK(room.status_of(2) == "playing");
        room.wait(1ms);
        CHECK(room.status_of(1) == "playing");
    }
    clear_board(room, 0);
    CHECK(room.status_of(1) == "won");
    CHECK(room.status().people[0].figure == "35.0 s");
}

TEST_CASE("a race ranks by time and then by cells, and ends at its limit") {
    TestRoom room = started("mines normal", 5);
    clear_board(room, 3);
    room.wait(1s);
    clear_board(room, 1);
    room.play(5, openings_of(room, 4, false).front());
    CHECK(places_in(room) == "D1 B2 A0 C0 E0 ");
    CHECK(room.last(4, "file").is_null());
    CHECK(room.last(4, "last_view")["last_view"]["rows"].dump().find_first_of("*F") ==
          std::string::npos);
    room.wait(10min);
    CHECK(places_in(room) == "D1 B2 E3 A4 C4 ");
    CHECK(room.status_of(1) == "lost");
    CHECK_CONTAINS(room.last(1, "file")["file"].get<std::string>(), " mines ");
}

TEST_CASE("Baseball ranks by tries and then by time, and tells its secret when all have finished") {
    TestRoom room = started("baseball three", 4);
    const std::string secret = match_of<baseball::Game>(room.table(0)).state().sheets.first.secret;
    room.play(1, "guess 111");
    room.play(4, "give-up");
    for (const Link link : {1, 3}) {
        room.play(link, "guess " + secret);
    }
    CHECK_FALSE(room.last(3, "last_view")["last_view"].contains("secret"));
    CHECK_FALSE(room.last(4, "last_view")["last_view"].contains("secret"));
    room.play(2, "guess " + secret);
    CHECK(places_in(room) == "C1 B2 A3 D4 ");
    CHECK_CONTAINS(room.last(4, "room")["room"]["answer"].get<std::string>(), secret);
}

TEST_CASE("guests cannot deal or set a time") {
    for (const auto& [choice, move] :
         std::vector<std::array<std::string, 2>>{{"mines", "mines ffc"},
                                                 {"mines", "no-board"},
                                                 {"mines", "rest 0,0"},
                                                 {"mines", "flag 0,0 1,0,0 5,1,1"},
                                                 {"baseball", "secret 123"},
                                                 {"baseball", "try 1 123 3S"},
                                                 {"omok", "position h8 - W"},
                                                 {"ladder", "trace all"},
                                                 {"ladder", "trace-up 0"},
                                                 {"ladder", "swap 0,1"},
                                                 {"ladder", "rung 0,0 -"},
                                                 {"ladder", "trace 2"}}) {
        TestRoom room = started(choice);
        const std::string journal = room.journal;
        CHECK_MESSAGE(room.play(1, move) != "", move);
        CHECK(room.journal == journal);
    }
}

TEST_CASE("what a room cannot play is refused, with the cause") {
    for (const auto& [choice, cause] :
         std::vector<std::array<std::string, 2>>{{"mines 51x9/10", "50×50"},
                                                 {"mines 3x3/9", "Too many"},
                                                 {"baseball helper", "cannot be played"},
                                                 {"omok analysis", "cannot be played"},
                                                 {"ladder classic", "cannot be played"},
                                                 {"omok chess", "not a preset"}}) {
        TestRoom room("tictactoe");
        room.host({{"choose", 0}, {"text", choice}});
        CHECK_CONTAINS(room.heard[0].back(), cause);
    }
    CHECK_CONTAINS(started("ladder", 1).heard[0].back(), "at least 2");
}

TEST_CASE("a rail is one player's, and the ladder stays fair whatever they pick") {
    constexpr int draws = 1200;
    std::map<std::string, int> orders;
    for (int draw = 0; draw < draws; ++draw) {
        TestRoom room = started("ladder order", 3, {}, std::to_string(draw));
        room.play(3, "trace 0");
        REQUIRE(room.play(1, "trace 0") != "");
        room.play(1, "trace 1");
        // The second never picks.
        room.wait(1min);
        REQUIRE(room.last(1, "last_view")["last_view"]["names"] ==
                TestRoom::Json::array({"C", "A", "B"}));
        ++orders[places_in(room)];
    }
    double chi_squared = 0;
    for (const auto& [order, count] : orders) {
        chi_squared += std::pow(count - draws / 6.0, 2) / (draws / 6.0);
    }
    CHECK(orders.size() == 6);
    // Five degrees of freedom pass this once in a thousand times.
    CHECK(chi_squared < 20.5);
}

}  // namespace noripan::test::room_games
