#pragma once

#include <algorithm>

#include "base/time.hpp"

namespace noripan::platform {

/// On Windows, SDL 2.26 times its wait for an event by SetTimer, which ticks every 15.6 ms. So that
/// waits for all but the last two ticks, and the rest is spent in naps of a millisecond. `wait`
/// says whether an event has come, and so does this.
template <class TimeLeft, class Wait, class Nap>
bool wait_on_a_coarse_timer(const TimeLeft& left, const Wait& wait, const Nap& nap) {
    constexpr Millis two_ticks{32};
    while (!wait(std::max(left() - two_ticks, Millis::zero()))) {
        if (left() <= Millis::zero()) {
            return false;
        }
        nap();
    }
    return true;
}

}  // namespace noripan::platform
