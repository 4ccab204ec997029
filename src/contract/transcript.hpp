#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "base/time.hpp"
#include "contract/sides.hpp"

namespace noripan {

template <class Move>
struct TimedMove {
    Move move;
    Millis time{0};
};

/// What is known of a game that was played elsewhere.
struct GameSource {
    /// By side. Empty where the file names nobody.
    std::array<std::string, 2> players;
    /// The usual extension of its file. It is not saved.
    std::string format;
    /// For text that named no encoding and was not UTF-8: the one that it was read in or, if it is
    /// still `undecoded`, the one that is suggested. These are not saved.
    std::string guessed_encoding;
    bool undecoded = false;
    /// These go into other programs' files, and are not saved. The `ruling` is a tournament's
    /// result, which the moves may not show.
    std::optional<Day> day;
    std::string event;
    int round = 0;
    std::optional<Outcome> ruling;
};

/// A whole game apart from any table, as it goes to and comes from another program's file.
template <class Setup, class Move>
struct Transcript {
    Setup setup;
    std::vector<TimedMove<Move>> moves;
    bool assisted = false;
    /// It is a recording to watch, even if it stops before the end.
    bool to_watch = false;
    /// The file did not say all of the setup.
    bool setup_guessed = false;
    GameSource source;

    std::vector<Move> bare_moves() const {
        std::vector<Move> bare;
        for (const TimedMove<Move>& timed : moves) {
            bare.push_back(timed.move);
        }
        return bare;
    }
};

/// A game's own Setup and Move, as the shared code passes them on without looking inside.
using AnySetup = std::any;
using AnyMove = std::any;
using AnyTranscript = Transcript<AnySetup, AnyMove>;

template <class Setup, class Move>
AnyTranscript as_any(const Transcript<Setup, Move>& game) {
    AnyTranscript any{game.setup,         {},         game.assisted, game.to_watch,
                      game.setup_guessed, game.source};
    for (const auto& [move, time] : game.moves) {
        any.moves.push_back({move, time});
    }
    return any;
}

/// What a game counts about one match besides its score, by names that are never translated.
using NamedFigures = std::map<std::string, std::int64_t, std::less<>>;

}  // namespace noripan
