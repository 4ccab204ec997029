#pragma once

#include <limits>
#include <unordered_map>

#include "base/budget.hpp"
#include "games/baseball/solver/symmetry.hpp"

namespace noripan::baseball {

/// Branch and bound for the strategy with the fewest guesses in total over all candidates.
class Search {
public:
    static constexpr int any_width = std::numeric_limits<int>::max();
    /// More tries than any sensible strategy needs.
    static constexpr int no_limit = 12;

    /// It follows up only the `width` most promising guesses in each position.
    Search(Secrets secrets, int width, Budget& budget)
        : secrets_(secrets), width_(width), budget_(budget) {}

    struct Plan {
        Code guess;
        /// Counting each winning guess.
        int total = 0;
    };

    /// None if it finds no way within so many tries, or the budget runs out.
    std::optional<Plan> best_plan(std::span<const Code> candidates, const Symmetry& symmetry,
                                  int tries);
    /// Whether the width has so far left out no guess that might have been better.
    bool exhaustive() const { return exhaustive_; }

    /// By the sizes of the parts alone, without looking ahead.
    Code most_promising(std::span<const Code> candidates, const Symmetry& symmetry);

private:
    struct Option {
        Code guess;
        int min_total = 0;
        float likely_total = 0;
    };

    struct Known {
        int min_total = 0;
        /// Set once `min_total` is reached.
        std::optional<Code> guess;
    };

    /// The least total if that is below `limit`, and otherwise a lower bound of at least `limit`.
    int solve(std::span<const Code> candidates, const Symmetry& symmetry, int tries, int limit);
    int total_with(Code guess, std::span<const Code> candidates, const Symmetry& symmetry,
                   int tries, int limit);
    /// What is known without a search.
    Known& recall(std::span<const Code> candidates, int tries);
    std::vector<Option> options(std::span<const Code> candidates, const Symmetry& symmetry,
                                int tries);

    Secrets secrets_;
    int width_;
    Budget& budget_;
    bool exhaustive_ = true;
    std::unordered_map<std::uint64_t, Known> known_;
};

}  // namespace noripan::baseball
