#pragma once

#include "games/omok/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::omok {

inline Game::Setup any_setup(Game::Setup preset, Random& random) {
    preset.rules.rule = static_cast<Rule>(random.below(4));
    if (preset.seats.computer) {
        preset.seats.computer = {static_cast<Game::Level>(random.below(3)),
                                 static_cast<Side>(random.below(2))};
    }
    return preset;
}

/// Crowded into a corner, so that rows and fouls come about.
inline Cell any_move(const Game::State& /*state*/, Random& random) {
    return {random.below(7), random.below(8) - 1};
}

inline test::Kinds kinds_of_move(const Game::Setup& /*preset*/) {
    return {"stone"};
}

}  // namespace noripan::omok
