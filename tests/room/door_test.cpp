// Who gets into a room, and what the host can do about them.
#include "support/check.hpp"
#include "support/rooms.hpp"

namespace noripan::test::door {

using namespace std::chrono_literals;
using room::Link;

bool has_seat(const TestRoom& room, Link link) {
    return !room.last(link, "seat").is_null();
}

std::string wrong_code(const TestRoom& room) {
    return room.status().code == "000000" ? "000001" : "000000";
}

TEST_CASE("the token, the code and a seat let a guest in, and nothing else does") {
    TestRoom room("tictactoe");
    const room::RoomStatus status = room.status();
    CHECK(status.token.size() == 32);
    const Link fox = room.join("Fox");
    CHECK(room.last(fox, "seat")["seat"].get<std::string>().size() == 32);
    CHECK(has_seat(room,
                   room.knock({{"code", status.code.substr(0, 3) + ' ' + status.code.substr(3)}})));
    for (const TestRoom::Json& hello :
         std::vector<TestRoom::Json>{{{"join", ""}},
                                     {{"join", status.code}},
                                     {{"join", true}},
                                     {{"code", ""}},
                                     {{"rejoin", ""}},
                                     {{"rejoin", status.token}},
                                     {{"move", "mark 0,0"}},
                                     {{"start", 0}},
                                     "text",
                                     {{"join", status.token}, {"version", 2}}}) {
        const Link link = room.knock(hello);
        CHECK_MESSAGE(room.heard[link].size() == 1, hello.dump());
        CHECK(room.last(link, "error").contains("gone"));
        CHECK(room.closed.contains(link));
    }
    CHECK(room.status().people.size() == 2);
}

TEST_CASE(
    "wrong codes are limited for an address and for the room, but never stop a link or a seat") {
    TestRoom room("tictactoe");
    const std::string seat = room.last(room.join("Fox"), "seat")["seat"];
    const TestRoom::Json right{{"code", room.status().code}};
    for (int tries = 0; tries < 5; ++tries) {
        room.knock({{"code", wrong_code(room)}}, "guesser");
    }
    CHECK_FALSE(has_seat(room, room.knock(right, "guesser")));
    CHECK(has_seat(room, room.knock(right)));
    for (int tries = 0; tries < 45; ++tries) {
        room.knock({{"code", wrong_code(room)}});
    }
    CHECK_FALSE(has_seat(room, room.knock(right)));
    CHECK(has_seat(room, room.knock({{"join", room.status().token}}, "guesser")));
    CHECK(has_seat(room, room.knock({{"rejoin", seat}}, "guesser")));
    room.wait(5min);
    CHECK(has_seat(room, room.knock(right, "guesser")));
}

TEST_CASE("a locked or full room takes nobody new, but gives seats back") {
    TestRoom room("mines");
    const Link fox = room.join("Fox");
    room.host({{"lock", true}});
    CHECK_CONTAINS(room.heard[room.join("Panda")].back(), "locked");
    const Link again = room.knock({{"rejoin", room.last(fox, "seat")["seat"]}});
    CHECK(has_seat(room, again));
    CHECK(room.last(fox, "gone")["gone"] == "replaced");
    room.host({{"lock", false}});
    while (room.status().guests() < room::most_guests) {
        room.join("");
    }
    CHECK_CONTAINS(room.heard[room.join("Panda")].back(), "100 guests");
}

TEST_CASE("removing a guest renews the token and the code, and leaves the others their seats") {
    TestRoom room("mines");
    const Link fox = room.join("Fox");
    const Link panda = room.join("Panda");
    room.host({{"start", 0}});
    const room::RoomStatus before = room.status();
    room.host({{"remove", 1}});
    CHECK(room.last(fox, "gone")["gone"] == "removed");
    CHECK_FALSE(has_seat(room, room.knock({{"rejoin", room.last(fox, "seat")["seat"]}})));
    CHECK_FALSE(has_seat(room, room.knock({{"join", before.token}})));
    CHECK_FALSE(has_seat(room, room.knock({{"code", before.code}})));
    CHECK(room.status_of(panda) == "playing");
    CHECK(has_seat(room, room.knock({{"rejoin", room.last(panda, "seat")["seat"]}})));
}

TEST_CASE(
    "only the host gives orders, and only the host hears the token, bots and shared addresses") {
    TestRoom room("mines");
    const TestRoom::Json hello{{"join", room.status().token}, {"bot", true}};
    const Link fox = room.knock(hello, "one phone");
    room.knock(hello, "one phone");
    room.wait(1s);
    const std::string journal = room.journal;
    for (const std::string_view order :
         std::span(room::order_names.words).subspan(static_cast<int>(room::Order::Kind::choose))) {
        room.say(fox, {{order, 1}, {"text", "omok"}});
    }
    CHECK(room.journal == journal);
    const room::RoomStatus status = room.status();
    CHECK((status.people[0].is_bot && status.people[0].shares_address));
    for (const std::string& message : room.heard[fox]) {
        for (const std::string& secret :
             {status.token, '"' + status.code + '"', std::string("bot"), std::string("address")}) {
            CHECK_FALSE(contains(message, secret));
        }
    }
}

TEST_CASE("names are made unique, stay on one line, and have a limit") {
    TestRoom room("mines");
    for (const char* name :
         {"Fox", " fox ", "Ｆｏｘ", "a\nb\u0007\xE2\x80\xAE\xE2\x80\xAC", "\u3164", "<b>%s,|"}) {
        room.join(name);
    }
    std::vector<std::string> names;
    std::ranges::transform(room.status().people, std::back_inserter(names), &room::Attendee::name);
    CHECK(names == std::vector<std::string>{"Fox", "fox 2", "Ｆｏｘ 3", "a b", "Guest", "<b>%s,|"});
    CHECK_CONTAINS(room.heard[room.join(std::string(21, 'x'))].back(), "at most 20");
    room.host({{"rename", 5}, {"text", std::string(20, 'x')}});
    room.host({{"rename", 6}, {"text", std::string(20, 'x')}});
    room.crash();
    CHECK(room.status().people.back().name == std::string(18, 'x') + " 2");
}

TEST_CASE("a guest can say only the few reactions, for a few seconds") {
    TestRoom room("mines");
    const Link fox = room.join("Fox");
    room.say(fox, {{"react", 9}});
    room.say(fox, {{"react", "anything"}});
    CHECK(room.status().people[0].says.empty());
    room.say(fox, {{"react", 1}, {"text", "anything"}});
    room.wait(1s);
    CHECK(room.last(fox, "room")["room"]["people"][0]["says"] == "Nice!");
    room.wait(4s);
    CHECK_FALSE(room.last(fox, "room")["room"]["people"][0].contains("says"));
}

}  // namespace noripan::test::door
