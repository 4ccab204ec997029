#pragma once

#include "tournament/tournament.hpp"

namespace noripan::tournament {

struct PairRound {};

struct TakeRoundBack {};

/// Makes a Swiss one round longer.
struct AddRound {};

/// Enters a result or corrects one. With `open`, the two start again.
struct EnterResult {
    int bout = 0;
    Verdict verdict = Verdict::open;
};

/// A game has ended in Noripan. It counts only if nobody has entered a result meanwhile.
struct EnterGame {
    int bout = 0;
    Viewer winner;
    std::string file;
    std::optional<Day> day;
};

struct PlayAtThisScreen {
    int bout = 0;
    Day day;
    /// The game so far, if it has begun.
    std::string file;
};

/// A latecomer.
struct Admit {
    Entrant player;
};

struct Rename {
    int player = 0;
    std::string name;
};

struct SetPresence {
    int player = 0;
    Presence presence = Presence::here;
    /// What that did to a round can be undone on the same day, even if it ended the round.
    std::optional<Day> today;
};

struct SetClosed {
    bool closed = true;
};

using Change = std::variant<PairRound, TakeRoundBack, AddRound, EnterResult, EnterGame,
                            PlayAtThisScreen, Admit, Rename, SetPresence, SetClosed>;

/// The answer is why it is refused, and then nothing has changed.
Sentence make_change(Tournament& event, const Change& change);

/// What would be lost by it, if anything.
Sentence cost_of(const Tournament& event, const Change& change);

/// Draws the order of a draft's players, and pairs the first round. Namesakes get a number.
Result<Tournament, Sentence> set_up(Tournament draft, const Seed& seed);

}  // namespace noripan::tournament
