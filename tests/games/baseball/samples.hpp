#pragma once

#include "games/baseball/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::baseball {

inline Setup any_setup(Setup preset, Random& random) {
    if (preset.rules.has_house_rules()) {
        preset.rules.zero = static_cast<Zero>(random.below(3));
    }
    if (preset.rules.mode == Mode::duel) {
        preset = duel_with(preset.rules, random.below(3));
    }
    return preset;
}

inline Move any_move(const State& state, Random& random) {
    if (const int end = random.below(40); end < 2) {
        return end == 0 ? Move(GiveUp{}) : Guess{state.sheets.first.secret};
    }
    std::string guess(state.rules.digits + (random.below(8) == 0 ? 1 : 0), ' ');
    for (char& c : guess) {
        c = random.pick(std::string_view("01234567890123456789x"));
    }
    const std::array<Move, 5> moves{Guess{guess}, Guess{guess}, Secret{guess},
                                    Note{random.below(11), {Memo::Kind::fixed, random.below(4)}},
                                    Report{static_cast<std::size_t>(random.below(3)),
                                           {guess, {random.below(3), random.below(3)}}}};
    return random.pick(moves);
}

inline test::Kinds kinds_of_move(const Setup& preset) {
    return preset.rules.mode == Mode::helper ? test::Kinds{"try", "note"}
                                             : test::Kinds{"secret", "guess", "give-up", "note"};
}

}  // namespace noripan::baseball
