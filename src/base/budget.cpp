#include "base/budget.hpp"

namespace noripan {

Budget::Budget(Millis time, std::stop_token stop)
    : left_(unlimited), deadline_(Instant::clock::now() + time), stop_(std::move(stop)) {}

Budget Budget::with_steps(std::int64_t steps) const {
    Budget other(steps, stop_);
    other.deadline_ = deadline_;
    return other;
}

void Budget::check_interruption() {
    // Reading the clock costs as much as many steps.
    constexpr std::int64_t steps_between_checks = 10'000;
    until_check_ = steps_between_checks;
    if (stop_.stop_requested() || (deadline_ && Instant::clock::now() >= *deadline_)) {
        left_ = -1;
    }
}

}  // namespace noripan
