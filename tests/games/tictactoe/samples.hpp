#pragma once

#include "games/tictactoe/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::tictactoe {

inline Game::Setup any_setup(Game::Setup preset, Random& random) {
    if (preset.seats.computer) {
        preset.seats.computer = {static_cast<Game::Level>(random.below(3)),
                                 static_cast<Side>(random.below(2))};
    }
    return preset;
}

inline Cell any_move(const Game::State& state, Random& random) {
    return test::any_cell(state.position.marks().size(), random);
}

inline test::Kinds kinds_of_move(const Game::Setup& /*preset*/) {
    return {"mark"};
}

}  // namespace noripan::tictactoe
