#include "store/exchange.hpp"

#include "games/mines/replay_files.hpp"
#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a replay's cheat mark survives opening and saving") {
    const auto saved_again = [](const std::string& bytes) {
        return *store::write_game_for(store::read_any_game(bytes)->table, "again.rawvf");
    };
    std::string file = saved_again(as_avf({}));
    const std::string honest = "Mode: classic";
    REQUIRE(file.find(honest) != std::string::npos);
    CHECK_CONTAINS(saved_again(file), honest);

    file.replace(file.find(honest), honest.size(), "Mode: cheat");
    CHECK_CONTAINS(saved_again(file), "Mode: cheat");
}

}  // namespace noripan::test
