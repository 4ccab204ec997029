#include "support/check.hpp"
#include "support/rooms.hpp"

namespace noripan::test::room_boards {

using namespace std::chrono_literals;

/// Two boards, and a fifth guest who has the bye.
struct Boards : TestRoom {
    explicit Boards(const std::string& game) : TestRoom("mines") {
        for (const char* name : {"Fox", "Panda", "Owl", "Bee", "Elk"}) {
            join(name);
        }
        host({{"tournament", 0}, {"text", "id " + game + "\nCup\n5 1 1\n1 2 0\n"}});
        host({{"boards", 2}, {"text", "7 1 2 8 3 4"}});
    }
};

TEST_CASE("a tournament's player hears of their own board alone, and the host of no secret") {
    const auto heard_with = [](const std::string& secret) {
        Boards room("baseball duel");
        CHECK(room.play(3, "secret " + secret).empty());
        room.play(4, "secret 456");
        room.play(3, "guess 789");
        room.wait(1s);
        room.heard.erase(3);
        return room.heard;
    };
    const auto heard = heard_with("123");
    CHECK(heard == heard_with("321"));
    CHECK_CONTAINS(heard.at(0).back(), "1: 789 0B0S");
    CHECK_FALSE(contains(heard.at(1).back(), "Owl"));
    CHECK_CONTAINS(heard.at(5).back(), R"("heading":"Cup")");
}

TEST_CASE("each board has its own clock, and its result is told again after a crash") {
    Boards room("omok freestyle 15 two-players 60+0");
    for (const room::Link first : {1, 3}) {
        room.play(first, "stone h8");
        room.play(first + 1, "stone h9");
        room.wait(40s);
    }
    CHECK(room.last(0, "bout")["bout"] == 7);
    CHECK(room.last(0, "bout")["winner"] == "second");
    CHECK(room.status_of(3) == "playing");
    room.say(1, {{"rematch", true}});
    CHECK_FALSE(room.last(1, "error").is_null());
    room.wait(9s);
    CHECK(room.last(1, "room")["room"]["phase"] == "lobby");

    room.heard.clear();
    room.crash();
    room.wait(1ms);
    CHECK(room.last(0, "bout")["bout"] == 7);
    CHECK(room.status().has_game_on());
}

TEST_CASE("only the host starts boards, and never for someone who is playing") {
    Boards room("tictactoe two-players");
    room.say(5, {{"boards", 1}, {"text", "9 5 1"}});
    CHECK(room.last(5, "error")["error"] == "Only the host can do that.");
    room.host({{"boards", 1}, {"text", "9 5 1"}});
    CHECK(room.status().boards.size() == 2);
    room.host({{"clear", 0}, {"text", "7"}});
    room.host({{"boards", 1}, {"text", "9 5 1"}});
    CHECK(room.status_of(5) == "playing");
}

}  // namespace noripan::test::room_boards
