#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/time.hpp"

namespace noripan {

template <class Move>
struct TimedMove {
    Move move;
    Millis time{0};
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
};

/// What a game counts about one match besides its score, by names that are never translated.
using NamedFigures = std::map<std::string, std::int64_t, std::less<>>;

}  // namespace noripan
