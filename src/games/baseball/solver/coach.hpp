#pragma once

#include <optional>

#include "base/budget.hpp"
#include "games/baseball/solver/code.hpp"

namespace noripan::baseball {

struct Advice {
    enum class Proof {
        none,
        /// No guess needs fewer tries on average.
        optimal,
        /// The same, among the ways that never need more than `within` tries in all.
        optimal_within,
    };

    std::string guess;
    int candidates = 0;
    Proof proof = Proof::none;
    int within = 0;
    /// If no secret fits: tries, counted from 0, that contradict each other and of which none can
    /// be spared.
    std::vector<int> conflict;
};

/// The best guess of distinct digits that it finds in 100 ms, or in 500 ms for five digits.
Advice advise(Secrets secrets, std::span<const Try> tries, std::optional<int> max_tries,
              const Budget& limits = {});

}  // namespace noripan::baseball
