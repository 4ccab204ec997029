// Neither end trusts the other.
#include <regex>

#include "support/check.hpp"
#include "support/rooms.hpp"
#include "support/sweep.hpp"

namespace noripan::test::hostile {

/// Changes a few of its numbers, words or lines.
std::string mutated(std::string text, Random& random) {
    constexpr std::array<std::string_view, 14> pieces{"0",          "1",    "9",       "-1",   "99",
                                                      "2147483647", "\"\"", "null",    "true", "[]",
                                                      "{}",         "a",    "\\u0000", " "};
    for (int changes = 1 + random.below(4); changes > 0; --changes) {
        const std::size_t at = text.find_first_of(random.below(2) == 0 ? "0123456789" : ":,\"\n",
                                                  random.below(static_cast<int>(text.size())));
        if (at == std::string::npos) {
            continue;
        }
        const std::size_t line = text.rfind('\n', at) + 1;
        const std::string whole = text.substr(line, text.find('\n', line) + 1 - line);
        switch (random.below(6)) {
        case 0:
            text.insert(text.rfind('\n', random.below(static_cast<int>(text.size()))) + 1, whole);
            break;
        case 1: text.erase(at + 1, text.find_first_of(",\"}]", at + 1) - at - 1); break;
        case 2: text.insert(at + 1, random.pick(pieces)); break;
        default: text.replace(at, 1, random.pick(pieces));
        }
    }
    return text;
}

TEST_CASE("a room outlasts whatever its guests say" * doctest::test_suite("sweeps")) {
    Random random("hostile guests");
    for (const Talk& talk : sample_talks()) {
        for (int run = 0; run < sweep_size(60, 3000); ++run) {
            const std::string lines = mutated(talk.to_host, random);
            CHECK_NOTHROW_MESSAGE(talk_to_host(lines), lines);
        }
    }
}

TEST_CASE("a guest's window outlasts whatever its host says" * doctest::test_suite("sweeps")) {
    Random random("hostile host");
    GuestScreen guest;
    for (const Talk& talk : sample_talks()) {
        for (int run = 0; run < sweep_size(20, 1500); ++run) {
            const std::string lines = mutated(talk.to_guest, random);
            CHECK_NOTHROW_MESSAGE(talk_to_guest(guest, lines), lines);
        }
    }
}

TEST_CASE("a guest draws each position, although its host gives them all one number") {
    GuestScreen guest;
    for (const Talk& talk : sample_talks()) {
        const std::string lines =
            std::regex_replace(talk.to_guest, std::regex(R"("position":\d+)"), R"("position":1)");
        CHECK_NOTHROW(talk_to_guest(guest, lines));
    }
}

TEST_CASE("a guest draws a ladder whose seal is too short") {
    GuestScreen guest;
    for (const Talk& talk : sample_talks()) {
        const std::string lines =
            std::regex_replace(talk.to_guest, std::regex(R"("seal":"\w+")"), R"("seal":"2")");
        CHECK_NOTHROW(talk_to_guest(guest, lines));
    }
}

TEST_CASE("a host can put only a few games in the records, each once and of a room's kind") {
    const auto records_after = [](const std::string& file, int rooms = 1) {
        GuestScreen guest;
        TestRoom room("baseball three");
        const room::Link link = room.join("Fox", {{"wants", "table"}});
        room.host({{"start", 0}});
        std::ranges::for_each(room.heard[link],
                              [&](const std::string& message) { guest.hear(message); });
        for (int times = 0; times < 2 * rooms; ++times) {
            guest.state.together.status.id = std::to_string(times / 2);
            guest.hear(TestRoom::Json{{"round", 1},
                                      {"file", "noripan-game 1\ngame baseball\n" + file +
                                                   "moves\n0 secret 123\n0 guess 123\nend\n"}}
                           .dump());
        }
        std::vector<Table> recorded;
        for (const IoRequest& request : guest.state.io_requests) {
            if (const auto* add = std::get_if<io::AddRecord>(&request)) {
                recorded.push_back(add->table);
            }
        }
        return recorded;
    };
    CHECK(records_after("setup three race\n").size() == 1);
    CHECK(records_after("setup three race\n", 50).size() == 3);
    CHECK(records_after("setup three\n").empty());
    CHECK_FALSE(
        records_after("setup three race\nseed daily 2030-01-01 baseball four\n").at(0).info.seed);
}

TEST_CASE("a move that was not confirmed is sent again after a cut, under its number") {
    GuestScreen guest;
    guest.hear(R"({"seat":"mine","id":1,"version":1})");
    guest.hear(R"({"room":{"phase":"playing","format":"race","game":"mines"}})");
    guest.hear(R"({"status":"playing","round":1,"n":4})");
    for (const char* move : {"flag 0,0", "flag 1,1", "flag 2,2", "flag 2,2"}) {
        guest.visit->ask({room::Order::Kind::move, 0, move});
    }
    guest.hear(R"({"status":"playing","round":1,"n":5})");
    guest.hear(R"({"error":"No.","n":5})");
    guest.sent.clear();
    guest.events = {{net::Event::Kind::lost}, {net::Event::Kind::opened}};
    guest.visit->take({});
    REQUIRE(guest.sent.size() == 2);
    CHECK_CONTAINS(guest.sent[0], R"("rejoin":"mine")");
    CHECK(guest.sent[1] == R"({"move":"flag 2,2","n":6,"round":1})");
}

}  // namespace noripan::test::hostile
