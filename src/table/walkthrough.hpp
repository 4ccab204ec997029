#pragma once

// Makes a move again on a copy of the position, with a Watcher in the real rules.

#include "table/any_match.hpp"

namespace noripan {

struct AnyStep {
    AnyMove move;
    StepFacts facts;
};

/// A move with the deals that belong to it, as indexes into a Variation.
struct MoveRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The moves that lead to a position: a part of a match's history, then any that were taken back.
struct Variation {
    const AnyMatch& match;
    std::size_t kept = 0;
    std::span<const AnyStep> lost;

    std::size_t size() const { return kept + lost.size(); }
    StepFacts step(std::size_t index) const {
        return index < kept ? match.step(index) : lost[index - kept].facts;
    }
    AnyMove move(std::size_t index) const {
        return index < kept ? match.move(index) : lost[index - kept].move;
    }

    /// A deal belongs to the move before it or, at the start of a game, to the first move.
    MoveRange move_around(std::size_t index) const {
        const auto after_deals = [&](std::size_t from) {
            while (from < size() && step(from).by == Turn::dealer) {
                ++from;
            }
            return from;
        };
        const std::size_t first_move = after_deals(0);
        while (index > first_move && step(index).by == Turn::dealer) {
            --index;
        }
        if (index > first_move) {
            return {index, after_deals(index + 1)};
        }
        return {0, first_move < size() ? after_deals(first_move + 1) : first_move};
    }

    /// Where no person has moved, whatever move came first.
    MoveRange last_move_of_person() const {
        std::size_t count = size();
        while (count > 1 && step(count - 1).by != Turn::person) {
            --count;
        }
        return move_around(count > 0 ? count - 1 : 0);
    }

    Cloned<AnyMatch> position_after(std::size_t count) const {
        Cloned<AnyMatch> position = match.position_after(std::min(count, kept));
        walk(*position, {kept, count}, [](const Moment& /*moment*/) {});
        return position;
    }

    /// Takes the position before a move through every Moment of it. Nothing is kept, so memory does
    /// not grow with the number of steps.
    void walk(AnyMatch& position, MoveRange range,
              const std::function<void(const Moment&)>& look) const {
        for (std::size_t index = range.first; index < range.end; ++index) {
            position.walk(move(index), look);
        }
    }
};

}  // namespace noripan
