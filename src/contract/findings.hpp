#pragma once

#include <cstdint>

#include "contract/game.hpp"

namespace noripan {

/// Names one position at one table, and is never reused. What a worker finds counts only while the
/// table still has the ticket that it was computed for.
using Ticket = std::uint64_t;

enum class JobKind { quick_deal, slow_deal, reply, hint, review, solution, analysis };

constexpr bool makes_a_move(JobKind kind) {
    return kind <= JobKind::reply;
}

/// Tells one piece of work from every other.
struct JobId {
    JobKind kind = JobKind::quick_deal;
    Ticket position = 0;

    bool operator==(const JobId&) const = default;
};

template <class Value>
struct Finding {
    /// The position that it is about; 0 until there is one.
    Ticket position = 0;
    Value value;

    /// Null unless it is about this position.
    const Value* about(Ticket ticket) const {
        return position == ticket && position != 0 ? &value : nullptr;
    }
};

/// The latest of each kind that a worker has found out for a table.
template <Playable G>
struct Findings {
    Finding<typename G::Solution> solution;
    Finding<typename G::Analysis> analysis;
    Finding<typename G::Hint> hint;
    Finding<typename G::Review> review;
};

}  // namespace noripan
