#include "table/exchange.hpp"

#include "games/mines/replay_files.hpp"
#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a replay's cheat mark survives opening and saving") {
    const auto saved_again = [](const std::string& bytes) {
        return *write_game_for(read_any_game(bytes)->table, "again.rawvf");
    };
    std::string file = saved_again(as_avf({}));
    const std::string honest = "Mode: classic";
    REQUIRE(file.find(honest) != std::string::npos);
    CHECK_CONTAINS(saved_again(file), honest);

    file.replace(file.find(honest), honest.size(), "Mode: cheat");
    CHECK_CONTAINS(saved_again(file), "Mode: cheat");
}

TEST_CASE("a game file in another encoding is refused by name, and not misread") {
    const std::string korean =
        "noripan-game 1\ngame tictactoe\nsetup two-players\nseed \xB3\xEE\xC0\xCC\nmoves\nend\n";
    std::string unmarked;
    for (const char c : std::string_view("noripan-game 1\n")) {
        unmarked += {c, '\0'};
    }
    for (const std::string& file : {korean, unmarked}) {
        const auto opened = read_any_game(file, "");
        REQUIRE_FALSE(opened.has_value());
        CHECK_CONTAINS(opened.error()(Language::english), "not in UTF-8");
    }
}

}  // namespace noripan::test
