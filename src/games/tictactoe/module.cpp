// Tic-tac-toe: three in a row.

#include "table/module.hpp"

#include "games/tictactoe/cli/commands.hpp"
#include "games/tictactoe/code/kit.hpp"
#include "games/tictactoe/room/room_game.hpp"
#include "games/tictactoe/text/course.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/text/steps.hpp"
#include "games/tictactoe/view/view.hpp"

namespace noripan::tictactoe {

AnyGame make_game() {
    AnyGame game = any_game<Game, View>(about, &course);
    game.commands = commands;
    game.room = &room_game;
    game.kit = &kit;
    return game;
}

}  // namespace noripan::tictactoe
