#pragma once

#include <array>

#include "base/time.hpp"
#include "contract/sides.hpp"

namespace noripan::omok {

/// Main time, and then either an increment for each turn or periods of 초읽기 (byo-yomi).
struct TimeControl {
    std::chrono::seconds main{0};
    std::chrono::seconds increment{0};
    int periods = 0;
    std::chrono::seconds period{0};
    bool operator==(const TimeControl&) const = default;

    bool is_sound() const;
};

struct ClockReading {
    /// Of the main time, or else of the period that is running.
    Millis left{0};
    /// With the one that is running.
    int periods = 0;
    bool in_periods = false;
    bool run_out = false;
};

/// Both players' clocks. Moments are those of the game's own stopwatch, which stands while the game
/// is away.
class Clocks {
public:
    explicit Clocks(TimeControl control);
    bool operator==(const Clocks&) const = default;

    /// They start when both players have had a turn.
    bool started() const { return turns_ >= 2; }
    Side running() const { return running_; }
    ClockReading reading(Side player, Millis now) const;
    /// When the clock that runs will have run out.
    Millis runs_out_at() const;
    /// How long the player whose clock runs can safely think, from the last move on.
    Millis time_to_think() const;

    /// Notes a move. A turn lasts until another player is next.
    void stamp(Millis now, Side next);

private:
    struct Store {
        Millis main{0};
        int periods = 0;
        bool operator==(const Store&) const = default;
    };

    TimeControl control_;
    std::array<Store, 2> stores_;
    Side running_ = Side::first;
    int turns_ = 0;
    Millis turn_began_{0};
    Millis last_move_{0};
};

}  // namespace noripan::omok
