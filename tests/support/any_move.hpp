#pragma once

#include "games/all.hpp"

// A move that a person might try in each game, legal or not.

namespace noripan::test {

/// Now and then just outside the board.
inline Cell any_cell(GridSize size, Random& random) {
    return {random.below(size.width + 1), random.below(size.height)};
}

inline mines::Move any_move(const mines::State& state, Random& random) {
    const Cell cell = any_cell(state.covers.size(), random);
    const bool deadly = state.covers.size().contains(cell) && state.ground[cell].mine;
    // Mostly sparing the mines lets games run long enough to be worth checking.
    const int kind = deadly && random.below(10) > 0 ? 1 : random.below(3);
    return mines::Touch{static_cast<mines::Touch::Kind>(kind), cell};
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

inline ladder::Move any_move(const ladder::State& state, Random& random) {
    const std::array<ladder::Move, 6> moves{
        ladder::Reset{},
        ladder::RandomFill{},
        ladder::Trace{},
        ladder::Trace{random.below(6)},
        ladder::Trace{random.below(6)},
        ladder::SetRung{any_cell(state.ladder.size(), random),
                        static_cast<ladder::Rung>(random.below(ladder::rung_kinds))}};
    return random.pick(moves);
}

inline Cell any_move(const inarow::TicTacToe::State& state, Random& random) {
    return any_cell(state.position.marks().size(), random);
}

/// Crowded into a corner, so that rows and fouls come about.
inline Cell any_move(const inarow::Omok::State& /*state*/, Random& random) {
    return {random.below(7), random.below(8) - 1};
}

template <class... G>
std::tuple<G...> tuple_of(GameList<G...> list);
using EveryGame = decltype(tuple_of(Games{}));

}  // namespace noripan::test
