#pragma once

#include <chrono>
#include <optional>

namespace noripan {

using Instant = std::chrono::steady_clock::time_point;
using Millis = std::chrono::milliseconds;

/// Adds up the time between starts and stops. It never reads a clock: callers pass the moment.
class Stopwatch {
public:
    Stopwatch() = default;
    explicit Stopwatch(Millis elapsed) : banked_(elapsed) {}

    bool running() const { return since_.has_value(); }

    Millis elapsed(Instant now) const {
        return since_ && now > *since_ ? banked_ + std::chrono::floor<Millis>(now - *since_)
                                       : banked_;
    }

    /// When it will show a time, if it runs on.
    std::optional<Instant> moment_of(Millis time) const {
        return since_ ? std::optional(*since_ + (time - banked_)) : std::nullopt;
    }

    void set_running(bool run, Instant now) {
        if (run != running()) {
            banked_ = elapsed(now);
            since_ = run ? std::optional(now) : std::nullopt;
        }
    }

private:
    Millis banked_{0};
    std::optional<Instant> since_;
};

}  // namespace noripan
