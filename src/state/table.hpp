#pragma once

#include <cstdint>
#include <optional>

#include "state/findings.hpp"
#include "state/match.hpp"

namespace noripan {

/// How a game first ended. Nothing done afterwards changes it.
struct FirstOutcome {
    Outcome outcome;
    Millis time{0};
    bool assisted = false;

    bool operator==(const FirstOutcome&) const = default;
};

/// What is true of a game apart from its moves, so that undo cannot erase it.
struct Standing {
    Seed seed;
    bool assisted = false;
    Stopwatch clock;
    bool paused = false;
    /// The player has made a start, so leaving the game counts as abandoning it.
    bool begun = false;
    std::optional<FirstOutcome> first_outcome;
};

struct Overlays {
    bool reveal = false;
    bool inspector = false;
    bool analysis = false;

    bool operator==(const Overlays&) const = default;
};

/// The running score of the games played with one setup.
struct Tally {
    int first_wins = 0;
    int second_wins = 0;
    int draws = 0;

    bool operator==(const Tally&) const = default;
};

/// A pasted or dropped text, for a view that takes it.
struct HandedText {
    /// Tells it from the last; 0 while there has been none.
    Ticket ticket = 0;
    std::string text;
};

/// One game's share of the GameState.
template <Playable G>
struct Table {
    using Game = G;

    Match<G> match;
    Standing standing;
    Overlays overlays;
    Tally tally;
    /// Why the last action was refused, until the next one.
    std::optional<typename G::Refusal> refusal;
    Ticket ticket = 0;
    /// The ticket of the game's first position, which tells one game from the next.
    Ticket first_ticket = 0;

    bool is_replay = false;
    Findings<G> findings;
    std::optional<Ticket> hint_asked_at;
    HandedText handed_text;
};

/// The position whose review applies: a replay's last, wherever it stands. None while a game is on.
template <Playable G>
std::optional<Ticket> reviewed_position(const Table<G>& table) {
    if (table.is_replay) {
        return table.first_ticket;
    }
    return table.match.outcome().over() ? std::optional(table.ticket) : std::nullopt;
}

/// Whether the game's history would tell the player something that can still change its result.
template <Playable G>
bool has_live_secret(const Table<G>& table) {
    if constexpr (Secretive<G>) {
        return !table.standing.first_outcome && G::holds_secret(table.match.state());
    }
    return false;
}

template <Playable G>
bool can_hint(const Table<G>& table) {
    return !table.standing.paused && !table.match.outcome().over() &&
           table.match.turn() == Turn::person;
}

}  // namespace noripan
