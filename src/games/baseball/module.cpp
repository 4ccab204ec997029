// Number Baseball: find a secret row of digits from strikes and balls.

#include "table/module.hpp"

#include "games/baseball/cli/commands.hpp"
#include "games/baseball/code/kit.hpp"
#include "games/baseball/room/room_game.hpp"
#include "games/baseball/text/course.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/text/steps.hpp"
#include "games/baseball/view/view.hpp"

namespace noripan::baseball {

AnyGame make_game() {
    AnyGame game = any_game<Game, View>(about, &course);
    game.commands = commands;
    game.room = &room_game;
    game.kit = &kit;
    return game;
}

}  // namespace noripan::baseball
