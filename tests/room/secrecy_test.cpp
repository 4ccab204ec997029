// Two rooms that differ only in a secret must send the same bytes to whoever may not know it.
#include "games/mines/rules/game.hpp"
#include "support/check.hpp"
#include "support/rooms.hpp"

namespace noripan::test::room_secrecy {

using namespace std::chrono_literals;
using Script = std::function<void(TestRoom&)>;

/// Links 1 to 3 play, as far as the game has seats, and 4 watches. Both runs get the same tokens.
std::map<room::Link, std::string> bytes_in(const std::string& choice, const std::string& seed,
                                           const char* wants, const Script& script) {
    TestRoom room(choice, seed);
    for (const char* name : {"A", "B", "C", "D"}) {
        room.join(name, {{"wants", wants}});
    }
    room.host({{"start", 3}});
    script(room);
    room.wait(2s);
    std::map<room::Link, std::string> bytes;
    for (const auto& [link, messages] : room.heard) {
        for (const std::string& message : messages) {
            bytes[link] += message + '\n';
        }
    }
    return bytes;
}

/// `blind` hear the same in both runs, and `knowing` does not, which shows that the runs differ.
void compare(const std::string& choice, const std::array<std::string, 2>& seeds,
             const std::array<Script, 2>& scripts, std::initializer_list<room::Link> blind,
             room::Link knowing) {
    for (const char* wants : {"", "table", "board"}) {
        INFO(choice, " for ", std::string(wants));
        const auto one = bytes_in(choice, seeds[0], wants, scripts[0]);
        const auto other = bytes_in(choice, seeds[1], wants, scripts[1]);
        for (const room::Link link : blind) {
            CHECK(one.at(link) == other.at(link));
        }
        CHECK((one.at(knowing) != other.at(knowing) || std::string_view(wants).empty()));
    }
}

TEST_CASE("a Baseball racer's scores and secret reach nobody else, even once they have finished") {
    const Script script = [](TestRoom& room) {
        for (const char* guess : {"guess 0123", "guess 4567", "note 1 out", "guess 8901"}) {
            room.play(1, guess);
        }
        room.play(2, "give-up");
    };
    compare("baseball four", {"one", "other"}, {script, script}, {0, 2, 3, 4}, 1);
}

TEST_CASE("a duellist's secret reaches neither the rival nor a spectator") {
    const auto with_secret = [](const char* move) {
        return [move](TestRoom& room) {
            room.play(1, move);
            room.play(2, "secret 456");
            room.play(1, "guess 465");
            room.play(2, "guess 789");
        };
    };
    compare("baseball duel", {"", ""}, {with_secret("secret 123"), with_secret("secret 302")},
            {0, 2, 3, 4}, 1);
}

TEST_CASE("a Minesweeper racer's cells and mines reach nobody else") {
    // Two deals whose starts look alike.
    const std::string choice = "mines 7x6/9";
    std::map<std::string, std::string> seed_of_start;
    std::array<std::string, 2> seeds;
    for (int number = 0; seeds[0].empty(); ++number) {
        TestRoom room(choice, std::to_string(number));
        room.join("A");
        room.host({{"start", 0}});
        if (const auto [known, is_new] =
                seed_of_start.emplace(room.last(1, "view").dump(), std::to_string(number));
            !is_new) {
            seeds = {known->second, std::to_string(number)};
        }
    }
    const Script script = [](TestRoom& room) {
        room.play(2, "flag 0,0");
        const mines::State& state = match_of<mines::Game>(room.table(0)).state();
        for (const Cell cell : state.ground.cells()) {
            room.play(1, (state.ground[cell].mine ? "flag " : "open ") + to_text(cell));
        }
    };
    compare(choice, seeds, {script, script}, {0, 2, 3, 4}, 1);
}

TEST_CASE("nothing but its seal tells of a ladder until everyone has picked") {
    const auto without_seals = [](std::string text) {
        for (std::size_t at = 0; (at = text.find("\"seal\":\"", at)) != std::string::npos;) {
            text.erase(at += 8, 64);
        }
        return text;
    };
    const Script script = [](TestRoom& room) {
        room.play(1, "trace 2");
        room.play(2, "trace 0");
    };
    for (const char* wants : {"", "table", "board"}) {
        const auto other = bytes_in("ladder order", "other", wants, script);
        for (const auto& [link, bytes] : bytes_in("ladder order", "one", wants, script)) {
            CHECK(without_seals(bytes) == without_seals(other.at(link)));
            CHECK(bytes != other.at(link));
        }
    }
}

}  // namespace noripan::test::room_secrecy
