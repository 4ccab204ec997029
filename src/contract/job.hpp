#pragma once

#include <any>
#include <array>
#include <cstdint>

namespace noripan {

/// Tells one game from every other in this run.
using TableId = std::uint64_t;
/// Counts the positions of one table, from 1. What a worker finds counts only while the table still
/// has the revision that it was computed for.
using Revision = std::uint64_t;

enum class JobKind {
    quick_deal,
    slow_deal,
    reply,
    hint,
    review,
    solution,
    analysis,
    ponder,
    practice,
    mistakes
};

constexpr bool makes_a_move(JobKind kind) {
    return kind <= JobKind::reply;
}

/// Tells one job from every other.
struct JobId {
    TableId table = 0;
    JobKind kind = JobKind::quick_deal;
    Revision position = 0;
    /// The rounds of pondering that this position has had.
    int round = 0;
    bool operator==(const JobId&) const = default;
};

/// The latest that a worker has found out in jobs of one kind.
struct Finding {
    JobId job;
    /// The game's own Hint, Analysis or the like.
    std::any value;

    bool is_about(Revision position) const { return value.has_value() && job.position == position; }

    /// Null unless it is about this position.
    template <class Value>
    const Value* about(Revision position) const {
        return is_about(position) ? std::any_cast<Value>(&value) : nullptr;
    }
};

struct Findings {
    std::array<Finding, static_cast<int>(JobKind::ponder) + 1> by_kind;

    Finding& operator[](JobKind kind) { return by_kind.at(static_cast<int>(kind)); }
    const Finding& operator[](JobKind kind) const { return by_kind.at(static_cast<int>(kind)); }
};

}  // namespace noripan
