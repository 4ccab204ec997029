#pragma once

#include "games/mines/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::mines {

inline Setup any_setup(Setup preset, Random& random) {
    preset.first_click = static_cast<FirstClick>(random.below(3));
    preset.no_guess = random.below(4) == 0;
    preset.origin = static_cast<Origin>(std::max(random.below(5) - 2, 0));
    return preset;
}

inline Move any_move(const State& state, Random& random) {
    const GridSize size = state.covers.size();
    if (Game::awaits_deal(state)) {
        const std::vector faces(size.count(), Face::covered);
        return random.below(2) == 0 ? Move(NoLayout{}) : Position{faces};
    }
    // Keeping to a corner and mostly sparing the mines lets numbers get their flags and chords.
    const Cell cell = test::any_cell(random.below(4) == 0 ? size : GridSize{3, 4}, random);
    const bool deadly = size.contains(cell) && state.ground[cell].mine;
    if (deadly && random.below(10) > 0) {
        return Touch{state.covers[cell] == Cover::flagged ? Touch::Kind::rest : Touch::Kind::flag,
                     cell};
    }
    using enum Touch::Kind;
    return Touch{random.pick(std::array{open, open, open, chord, chord, flag, question}), cell};
}

inline test::Kinds kinds_of_move(const Setup& /*preset*/) {
    return {"open", "flag", "question", "chord", "rest", "mines", "no-board", "position"};
}

}  // namespace noripan::mines
