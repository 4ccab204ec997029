#pragma once

#include <set>

#include "games/all.hpp"

// For each game: any setup of a preset, any move that might be tried in it, legal or not, and the
// kinds of move that the preset has, by the first word of their notation.

namespace noripan::test {

using Kinds = std::set<std::string>;

/// Now and then just outside the board.
inline Cell any_cell(GridSize size, Random& random) {
    return {random.below(size.width + 1), random.below(size.height)};
}

inline mines::Setup any_setup(mines::Setup preset, Random& random) {
    preset.first_click = static_cast<mines::FirstClick>(random.below(3));
    preset.no_guess = random.below(4) == 0;
    preset.origin = static_cast<mines::Origin>(std::max(random.below(5) - 2, 0));
    return preset;
}

inline mines::Move any_move(const mines::State& state, Random& random) {
    using mines::Touch;
    const GridSize size = state.covers.size();
    if (mines::Game::turn(state) == Turn::dealer) {
        const std::vector faces(size.count(), mines::Face::covered);
        return random.below(2) == 0 ? mines::Move(mines::NoLayout{}) : mines::Position{faces};
    }
    // Keeping to a corner and mostly sparing the mines lets numbers get their flags and chords.
    const Cell cell = any_cell(random.below(4) == 0 ? size : GridSize{3, 4}, random);
    const bool deadly = size.contains(cell) && state.ground[cell].mine;
    if (deadly && random.below(10) > 0) {
        return Touch{
            state.covers[cell] == mines::Cover::flagged ? Touch::Kind::rest : Touch::Kind::flag,
            cell};
    }
    using enum Touch::Kind;
    return Touch{random.pick(std::array{open, open, open, chord, chord, flag, question}), cell};
}

inline Kinds kinds_of_move(const mines::Setup& /*preset*/) {
    return {"open", "flag", "question", "chord", "rest", "mines", "no-board", "position"};
}

inline baseball::Setup any_setup(baseball::Setup preset, Random& random) {
    if (preset.has_house_rules()) {
        preset.zero = static_cast<baseball::Zero>(random.below(3));
    }
    if (preset.mode == baseball::Mode::duel) {
        preset.rival = static_cast<baseball::Rival>(random.below(3));
    }
    return preset;
}

inline baseball::Move any_move(const baseball::State& state, Random& random) {
    if (const int end = random.below(40); end < 2) {
        return end == 0 ? baseball::Move(baseball::GiveUp{})
                        : baseball::Guess{state.sheets.first.secret};
    }
    std::string guess(state.setup.digits + (random.below(8) == 0 ? 1 : 0), ' ');
    for (char& c : guess) {
        c = random.pick(std::string_view("01234567890123456789x"));
    }
    const std::array<baseball::Move, 5> moves{
        baseball::Guess{guess}, baseball::Guess{guess}, baseball::Secret{guess},
        baseball::Note{random.below(11), {baseball::Memo::Kind::fixed, random.below(4)}},
        baseball::Report{static_cast<std::size_t>(random.below(3)),
                         {guess, {random.below(3), random.below(3)}}}};
    return random.pick(moves);
}

inline Kinds kinds_of_move(const baseball::Setup& preset) {
    return preset.mode == baseball::Mode::helper ? Kinds{"try", "note"}
                                                 : Kinds{"secret", "guess", "give-up", "note"};
}

inline ladder::Setup any_setup(ladder::Setup preset, Random& random) {
    for (int player = preset.group ? 2 + random.below(5) : 0; player > 0; --player) {
        preset.group->names.push_back("name " + std::to_string(player));
        preset.group->results.push_back("result " + std::to_string(player));
    }
    return preset;
}

inline ladder::Move any_move(const ladder::State& state, Random& random) {
    const ladder::SetRung rung{any_cell({state.ladder.size().width, 3}, random),
                               static_cast<ladder::Rung>(random.below(ladder::rung_kinds))};
    const std::array<ladder::Move, 8> moves{ladder::Reset{},
                                            ladder::RandomFill{},
                                            ladder::Swap{random.below(6), random.below(6)},
                                            ladder::Trace{},
                                            ladder::Trace{random.below(6)},
                                            ladder::Trace{random.below(6), true},
                                            rung,
                                            rung};
    return random.pick(moves);
}

inline Kinds kinds_of_move(const ladder::Setup& preset) {
    return preset.group ? Kinds{"hidden", "swap", "rung", "trace", "trace-up"}
                        : Kinds{"rung", "reset", "random-fill", "rungs", "trace", "trace-up"};
}

inline inarow::TicTacToe::Setup any_setup(inarow::TicTacToe::Setup preset, Random& random) {
    if (preset.computer) {
        preset.computer = {static_cast<inarow::TicTacToe::Level>(random.below(3)),
                           static_cast<Side>(random.below(2))};
    }
    return preset;
}

inline Cell any_move(const inarow::TicTacToe::State& state, Random& random) {
    return any_cell(state.position.marks().size(), random);
}

inline Kinds kinds_of_move(const inarow::TicTacToe::Setup& /*preset*/) {
    return {"mark"};
}

inline inarow::Omok::Setup any_setup(inarow::Omok::Setup preset, Random& random) {
    preset.rule = static_cast<inarow::Rule>(random.below(4));
    if (preset.computer) {
        preset.computer = {static_cast<inarow::Omok::Level>(random.below(3)),
                           static_cast<Side>(random.below(2))};
    }
    return preset;
}

/// Crowded into a corner, so that rows and fouls come about.
inline Cell any_move(const inarow::Omok::State& /*state*/, Random& random) {
    return {random.below(7), random.below(8) - 1};
}

inline Kinds kinds_of_move(const inarow::Omok::Setup& /*preset*/) {
    return {"stone"};
}

template <class... G>
std::tuple<G...> tuple_of(GameList<G...> list);
using EveryGame = decltype(tuple_of(Games{}));

}  // namespace noripan::test
