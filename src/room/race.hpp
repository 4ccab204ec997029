#pragma once

#include "room/round.hpp"

namespace noripan::room {

struct Progress {
    /// Among those who finish, the fewest come first, and then the quickest.
    int tries = 0;
    /// Among those who do not, the most come first.
    int cells = 0;
    /// How many of those make a win.
    int goal = 1;
    /// On the game's clock.
    Millis held_until{0};
};

struct RaceRules {
    Progress (*progress)(const AnyMatch&) = nullptr;
    Millis time_limit{0};
    Sentence answer;
};

/// Each player gets a copy of the table.
std::unique_ptr<Round> start_race(const Lineup& lineup, const Table& dealt, const RaceRules& rules);

}  // namespace noripan::room
