// Omok: five in a row, under four rules.

#include "table/module.hpp"

#include "games/omok/cli/commands.hpp"
#include "games/omok/code/kit.hpp"
#include "games/omok/explorer/tasks.hpp"
#include "games/omok/room/room_game.hpp"
#include "games/omok/table/study.hpp"
#include "games/omok/text/course.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/steps.hpp"
#include "games/omok/view/view.hpp"

namespace noripan::omok {

AnyGame make_game() {
    AnyGame game = any_game<Game, View, TimedMatch>(about, &course);
    game.start = [](const AnySetup& setup) {
        const bool is_study =
            std::any_cast<const Game::Setup&>(setup).rules.kind == Rules::Kind::analysis;
        return is_study ? start_as<Game, Study>(setup) : start_as<Game, TimedMatch>(setup);
    };
    game.commands = commands;
    game.room = &room_game;
    game.kit = &kit;
    game.add_info = add_info;
    game.load_kept = refresh_explorer();
    game.import_games = import_to_explorer;
    game.database_extension = "rif";
    game.analyse_exercise = [](const AnyMatch& solved) {
        return as_any(for_analysis(dynamic_cast<const Practised<Game>&>(solved).exercise));
    };
    return game;
}

}  // namespace noripan::omok
