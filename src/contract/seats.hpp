#pragma once

#include "contract/sides.hpp"

namespace noripan {

/// Who makes the next move.
enum class Turn { person, dealer, computer };
inline constexpr Names<Turn, 3> turn_names{{"person", "dealer", "computer"}};

/// Who takes part, which decides how an ending is told and what the records count.
enum class Players { one, person_and_computer, two_people, no_contest };

/// Whether a result is the player's own, as a streak and a best are.
constexpr bool is_personal(Players players) {
    return players == Players::one || players == Players::person_and_computer;
}

template <class Level>
struct ComputerSeat {
    Level level = Level::normal;
    Side side = Side::second;

    bool operator==(const ComputerSeat&) const = default;
};

/// Who plays each side. People sit wherever the computer does not.
template <class Level>
struct Seats {
    std::optional<ComputerSeat<Level>> computer;

    bool operator==(const Seats&) const = default;
    bool is_computer(Viewer side) const { return computer && computer->side == side; }
    /// In a game of two sides.
    Players players() const {
        return computer ? Players::person_and_computer : Players::two_people;
    }

    /// Against the computer, the side of the person.
    Viewer viewer() const { return computer ? Viewer(opponent(computer->side)) : std::nullopt; }
    Outcome for_people(Outcome outcome) const {
        return {is_computer(outcome.winner) ? Status::lost : outcome.status, outcome.winner};
    }
};

/// The setup of a game with an opponent. Only `rules` goes into its State.
template <class Rules, class Level>
struct Seated {
    Rules rules;
    Seats<Level> seats;

    bool operator==(const Seated&) const = default;
};

}  // namespace noripan
