#pragma once

#include "games/inarow/rules/position.hpp"

// What follows from a position once it is known who plays which side.

namespace noripan::inarow {

inline constexpr std::array<std::string_view, 2> duel_presets{"two-players", "computer"};

template <class Level>
struct ComputerOf {
    Level level = Level::normal;
    Side side = Side::second;

    bool operator==(const ComputerOf&) const = default;
};

template <class Level>
Turn turn_in(const Position& position, const std::optional<ComputerOf<Level>>& computer) {
    const bool computer_moves =
        computer && !position.over() && computer->side == position.to_move();
    return computer_moves ? Turn::computer : Turn::person;
}

template <class Level>
Outcome outcome_of(const Position& position, const std::optional<ComputerOf<Level>>& computer) {
    if (const auto winner = position.winner()) {
        return {computer && computer->side == *winner ? Status::lost : Status::won, winner};
    }
    return {position.over() ? Status::drawn : Status::playing};
}

/// What the records keep of a game, since "won" between two people does not say who did.
struct DuelFigures {
    int moves = 0;
    std::optional<Side> winner;

    static DuelFigures from_names(const NamedFigures& named);
};

/// "moves", and unless nobody has won "winner": 1 for the side that moves first, 2 for the other.
NamedFigures figures_of(const Position& position);

}  // namespace noripan::inarow
