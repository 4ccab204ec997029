#include "games/omok/rules/clocks.hpp"

#include <algorithm>

namespace noripan::omok {

using namespace std::chrono_literals;

bool TimeControl::is_sound() const {
    constexpr int most_periods = 100;
    const bool has_periods = periods > 0 && period > 0s && increment == 0s;
    const bool has_none = periods == 0 && period == 0s && main > 0s;
    return (has_periods || has_none) && std::max({main, increment, period}) <= 24h &&
           periods <= most_periods;
}

Clocks::Clocks(TimeControl control) : control_(control) {
    stores_.fill({control.main, control.periods});
}

ClockReading Clocks::reading(Side player, Millis now) const {
    const Store& store = stores_[number_of(player)];
    const Millis spent = player == running_ ? std::max(now - turn_began_, 0ms) : 0ms;
    if (spent < store.main) {
        return {store.main - spent, store.periods};
    }
    const Millis over = spent - store.main;
    if (store.periods == 0 || over >= store.periods * control_.period) {
        return {.run_out = true};
    }
    return {control_.period - over % control_.period,
            store.periods - static_cast<int>(over / control_.period), true};
}

Millis Clocks::runs_out_at() const {
    const Store& store = stores_[number_of(running_)];
    return turn_began_ + store.main + store.periods * control_.period;
}

Millis Clocks::time_to_think() const {
    // An opening can ask for a dozen moves in one turn, so each takes only a part of what is left.
    constexpr int moves_to_come = 20;
    const ClockReading now = reading(running_, last_move_);
    if (now.in_periods) {
        return now.left / 3;
    }
    return std::min(now.left / moves_to_come + control_.increment / 2, now.left / 3) +
           Millis(control_.period) / 3;
}

void Clocks::stamp(Millis now, Side next) {
    last_move_ = now;
    if (next == running_) {
        return;
    }
    const ClockReading left = reading(running_, now);
    const Millis earned = started() && !left.run_out ? control_.increment : 0s;
    stores_[number_of(running_)] = {(left.in_periods ? 0ms : left.left) + earned, left.periods};
    running_ = next;
    turn_began_ = now;
    ++turns_;
}

}  // namespace noripan::omok
