#pragma once

#include "games/ladder/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::ladder {

inline Setup any_setup(Setup preset, Random& random) {
    for (int player = preset.group ? 2 + random.below(5) : 0; player > 0; --player) {
        preset.group->names.push_back("name " + std::to_string(player));
        preset.group->results.push_back("result " + std::to_string(player));
    }
    return preset;
}

inline Move any_move(const State& state, Random& random) {
    const SetRung rung{test::any_cell({state.ladder.size().width, 3}, random),
                       static_cast<Rung>(random.below(rung_kinds))};
    const std::array<Move, 8> moves{Reset{},
                                    RandomFill{},
                                    Swap{random.below(6), random.below(6)},
                                    Trace{},
                                    Trace{random.below(6)},
                                    Trace{random.below(6), true},
                                    rung,
                                    rung};
    return random.pick(moves);
}

inline test::Kinds kinds_of_move(const Setup& preset) {
    return preset.group ? test::Kinds{"hidden", "swap", "rung", "trace", "trace-up"}
                        : test::Kinds{"rung", "reset", "random-fill", "rungs", "trace", "trace-up"};
}

}  // namespace noripan::ladder
