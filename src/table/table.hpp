#pragma once

#include "table/any_game.hpp"
#include "table/summary.hpp"

namespace noripan {

/// How a game first ended. Nothing done afterwards changes it.
struct FirstOutcome {
    Outcome outcome;
    Millis time{0};
    bool assisted = false;

    bool operator==(const FirstOutcome&) const = default;
};

/// What is true of a game apart from its moves, so that undo cannot erase it.
struct MatchInfo {
    Seed seed;
    /// Only state/secrecy decides it.
    bool assisted = false;
    /// It was assisted before the player's first move, so it leaves a streak alone.
    bool practice = false;
    Stopwatch clock;
    bool paused = false;
    /// Its clock has stood while it was under way. Its record says so.
    bool was_paused = false;
    /// The clock stands until the player's next move, although the board is on show.
    bool waiting = false;
    /// The player has made a start, so leaving the game counts as abandoning it.
    bool begun = false;
    std::optional<FirstOutcome> first_outcome;
    GameSource source;

    bool is_under_way() const { return begun && !first_outcome; }
    bool can_pause() const { return clock.running() || (waiting && begun && !paused); }
};

struct Overlays {
    bool reveal = false;
    bool inspector = false;
    bool analysis = false;

    bool operator==(const Overlays&) const = default;
};

enum class Role {
    // These take moves. The day's challenge or a document waits beside the player's own game, and
    // neither ends the other.
    play,
    challenge,
    document,
    /// Another game has replaced it, and *Bring back* can still return to it.
    shelved,
    replay,
    exercise,
    /// What this window has been told of a table in a room.
    guest
};

/// Who plays a side. A `linked` seat's moves come from outside the window, as a bot's do.
enum class Seat { at_this_screen, computer, linked };

/// Games that follow one another with the same setup, and their running score.
struct GameSeries {
    AnySetup setup;
    Tally score;
};

/// One game in progress, of any kind. Every position in the program is on one.
struct Table {
    Cloned<AnyMatch> match;
    MatchInfo info;
    Role role = Role::play;
    /// By side.
    std::array<bool, 2> linked{};
    TableId id = 0;
    /// Counts its positions. Hints, findings and failed jobs hold only for the one that they name.
    Revision revision = 1;
    Overlays overlays;
    Tally tally;
    /// For a second try at a game: that game's series, to which the next new game goes back.
    std::optional<GameSeries> series_to_resume;
    /// Why the last move was refused, until the next one, and the linked seat that it came from.
    Sentence refusal;
    Viewer refused_seat;

    /// It has had its first outcome, and nobody has recorded that yet.
    bool just_ended = false;

    Findings findings;
    /// Not tried again unasked.
    std::optional<JobId> failed_job;
    std::optional<Revision> hint_asked_at;
    bool hint_in_full = true;
    PastedText pasted_text;

    /// It is the one that its game's page shows.
    bool in_front = false;
    /// Among the shelved tables of its game, the highest comes back first.
    std::int64_t shelf_place = 0;
    /// For a guest: which of the room's games it is.
    int round = 0;

    // Only state/secrecy uses these.
    /// While it was shelved, its secret may have been seen.
    bool seen = false;
    /// For a replay: it goes through the positions of the game that is in play.
    bool mirrors_game_in_play = false;
    /// A file with its secret is being written.
    bool being_given_away = false;
    /// For an aid: its last position that other windows have been told of.
    Revision told_to_others = 0;

    std::optional<Standing> standing;
    /// The standing was found after the game's first outcome.
    bool standing_counts_it = false;
    std::optional<StandingId> standing_asked;

    const AnyGame* game() const { return match->game; }
    const Traits& traits() const { return match->terms.traits; }
    bool takes_moves() const {
        return role == Role::play || role == Role::challenge || role == Role::document;
    }
    bool has_linked_seat() const { return linked[0] || linked[1]; }
    /// It is saved and recorded as this player's own.
    bool is_own() const { return takes_moves() && !has_linked_seat(); }

    /// It is in a room whose host allows the aids that need no secret.
    bool is_practice() const { return role == Role::guest && info.practice; }

    Seat seat(Side side) const {
        if (match->terms.computer == side) {
            return Seat::computer;
        }
        return linked[number_of(side)] ? Seat::linked : Seat::at_this_screen;
    }

    /// Whose eyes this screen has: one side's if only that one sits here, and otherwise everyone's.
    Viewer viewer() const {
        const bool first_is_here = seat(Side::first) == Seat::at_this_screen;
        if (!game()->has.opponent ||
            first_is_here == (seat(Side::second) == Seat::at_this_screen)) {
            return std::nullopt;
        }
        return first_is_here ? Side::first : Side::second;
    }
};

}  // namespace noripan
