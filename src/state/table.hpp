#pragma once

#include <memory>
#include <optional>

#include "contract/job.hpp"
#include "contract/match.hpp"
#include "contract/scene.hpp"
#include "state/summary.hpp"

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
    /// The clock stands until the player's next move, although the board is on show.
    bool waiting = false;
    /// The player has made a start, so leaving the game counts as abandoning it.
    bool begun = false;
    std::optional<FirstOutcome> first_outcome;
    GameSource source;
};

inline bool can_pause(const MatchInfo& info) {
    return info.clock.running() || (info.waiting && info.begun && !info.paused);
}

struct Overlays {
    bool reveal = false;
    bool inspector = false;
    bool analysis = false;

    bool operator==(const Overlays&) const = default;
};

/// A draw is dealt only once the store has given it its number, which goes into the seal.
enum class Numbering { not_asked, asked, done };

/// One game's share of the GameState.
template <Playable G>
struct Table {
    using Game = G;

    Match<G> match;
    MatchInfo info;
    Overlays overlays;
    Tally tally;
    /// Why the last action was refused, until the next one.
    std::optional<typename G::Refusal> refusal;
    Revision revision = 0;
    GameId game_id = 0;

    bool is_replay = false;
    /// For a replay: it goes through the positions of the game that is in play.
    bool mirrors_game_in_play = false;
    /// A file with its secret is being written.
    bool being_given_away = false;
    /// For an aid: its last position that other windows have been told of.
    Revision told_to_others = 0;
    Numbering numbering = Numbering::not_asked;
    /// Not tried again unasked.
    std::optional<JobId> failed_job;
    JobResults<G> job_results;
    std::optional<Revision> hint_asked_at;
    bool hint_in_full = true;
    PastedText pasted_text;
    std::shared_ptr<const CheckedGame<G>> checked;

    std::optional<Standing> standing;
    /// The standing was found after the game's first outcome.
    bool standing_counts_it = false;
    std::optional<StandingId> standing_asked;
};

inline bool is_under_way(const MatchInfo& info) {
    return info.begun && !info.first_outcome;
}

template <Playable G>
bool is_study(const Table<G>& table) {
    return G::has.study && G::traits(table.match.setup()).study;
}

/// A game under way that another has replaced, and that can still be brought back.
template <Playable G>
struct Replaced {
    Table<G> table;
    /// Its secret may have been seen meanwhile.
    bool seen = false;
};

/// The games of one kind that are not on its table.
template <Playable G>
struct OffTable {
    /// The player's own game takes turns at the table with the day's challenge or the analysis
    /// board, and neither ends the other. This is the one that waits.
    Table<G> parked;
    /// The next to come back is last.
    std::vector<Replaced<G>> replaced;
};

/// The position whose review applies: a replay's last, wherever it stands. None while a game is on.
template <Playable G>
std::optional<Revision> reviewed_position(const Table<G>& table) {
    if (table.is_replay) {
        return table.game_id;
    }
    return table.match.outcome().over() ? std::optional(table.revision) : std::nullopt;
}

/// Of its present position.
template <Playable G>
int rounds_pondered(const Table<G>& table) {
    const JobResults<G>& results = table.job_results;
    return results.pondering.about(table.revision) ? results.rounds_pondered : 0;
}

/// The people of a draw that has yet to get its number.
template <Playable G>
std::optional<std::string> unnumbered_draw(const Table<G>& table) {
    if constexpr (G::has.redraws) {
        if (table.match.history().empty() && table.numbering != Numbering::done) {
            return G::people_of(table.match.setup());
        }
    }
    return std::nullopt;
}

template <Playable G>
bool can_hint(const Table<G>& table) {
    return !table.info.paused && !table.match.outcome().over() &&
           table.match.turn() == Turn::person &&
           table.failed_job != JobId{JobKind::hint, table.revision};
}

}  // namespace noripan
