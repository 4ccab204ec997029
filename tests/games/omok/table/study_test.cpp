#include "games/omok/rules/game.hpp"
#include "support/check.hpp"
#include "support/tables.hpp"

namespace noripan::omok {

TEST_CASE("typing on leaves one step to undo, but erasing is a step of its own") {
    Table table{test::game_of<Game>()->start(Game::with_preset({}, "analysis")).value()};
    for (const char* text : {"a", "a ㅁ", "a 묘", "an 묘"}) {
        driver::play(table, {}, Move(SetText{"", text}), {});
    }
    CHECK(table.match->size() == 1);
    driver::play(table, {}, Move(SetText{}), {});
    table.match->undo();
    CHECK(test::match_of<Game>(table).state().analysis->tree().comment(MoveTree::root) == "an 묘");
}

}  // namespace noripan::omok
