#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "base/time.hpp"

namespace noripan {

/// How much work a search may do. A limit in steps gives the same answer on every machine; one in
/// time does not.
class Budget {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    explicit Budget(std::int64_t steps = unlimited, std::stop_token stop = {})
        : left_(steps), stop_(std::move(stop)) {}
    explicit Budget(Millis time, std::stop_token stop = {});

    /// Another budget of so many steps, which shares this one's deadline and stop request.
    Budget with_steps(std::int64_t steps) const;

    /// False from the moment that the budget is used up.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        until_check_ -= steps;
        if (until_check_ < 0) {
            check_interruption();
        }
        return !used_up();
    }
    bool used_up() const { return left_ < 0; }

private:
    void check_interruption();

    std::int64_t left_;
    std::int64_t until_check_ = 0;
    std::optional<Instant> deadline_;
    std::stop_token stop_;
};

}  // namespace noripan
