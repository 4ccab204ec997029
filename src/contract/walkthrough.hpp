#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "base/language.hpp"
#include "contract/match.hpp"

// Makes a move again on a copy of the state, with a Watcher in the real rules.

namespace noripan {

/// The moves that lead to a position: a part of a match's history, then any that were taken back.
template <Playable G>
struct Variation {
    std::span<const Step<G>> kept;
    std::span<const Step<G>> lost;

    std::size_t size() const { return kept.size() + lost.size(); }
    const Step<G>& operator[](std::size_t index) const {
        return index < kept.size() ? kept[index] : lost[index - kept.size()];
    }
};

/// A move with the deals that belong to it, as indexes into a Variation.
struct MoveRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// A deal belongs to the move before it or, at the start of a game, to the first move.
template <Playable G>
MoveRange move_around(const Variation<G>& moves, std::size_t index) {
    const auto after_deals = [&](std::size_t from) {
        while (from < moves.size() && moves[from].by == Turn::dealer) {
            ++from;
        }
        return from;
    };
    const std::size_t first_move = after_deals(0);
    while (index > first_move && moves[index].by == Turn::dealer) {
        --index;
    }
    if (index > first_move) {
        return {index, after_deals(index + 1)};
    }
    return {0, first_move < moves.size() ? after_deals(first_move + 1) : first_move};
}

/// Where no person has moved, whatever move came first.
template <Playable G>
MoveRange last_move_of_person(const Variation<G>& moves) {
    std::size_t count = moves.size();
    while (count > 1 && moves[count - 1].by != Turn::person) {
        --count;
    }
    return move_around(moves, count > 0 ? count - 1 : 0);
}

template <Playable G>
typename G::State state_after(const typename G::Setup& setup, const Variation<G>& moves,
                              std::size_t count) {
    typename G::State state = *G::start(rules_of<G>(setup));
    for (std::size_t index = 0; index < count; ++index) {
        G::apply(state, moves[index].move);
    }
    return state;
}

/// A point within a move. It is good only while the rules stand there.
template <Playable G>
struct Moment {
    const typename G::State& state;
    const typename G::Move& move;
    /// Null for a move that the rules make in one go.
    const typename G::RuleStep* step = nullptr;

    std::string sentence(Language in) const {
        if constexpr (G::has.steps) {
            if (step != nullptr) {
                return describe(in, state, *step);
            }
        }
        return describe_move(in, G{}, move) + '.';
    }
};

/// Calls `look` with every Moment of a move, starting from the state before it. Nothing is kept,
/// so memory does not grow with the number of steps.
template <Playable G, class Look>
void walk_through(typename G::State state, const Variation<G>& moves, MoveRange range,
                  const Look& look) {
    for (std::size_t index = range.first; index < range.end; ++index) {
        const typename G::Move& move = moves[index].move;
        bool had_steps = false;
        if constexpr (G::has.steps) {
            const auto relay = [&](const typename G::RuleStep& step) {
                had_steps = true;
                look(Moment<G>{state, move, &step});
            };
            G::apply(state, move, Watcher<typename G::RuleStep>::calling(relay));
        } else {
            G::apply(state, move);
        }
        if (!had_steps) {
            look(Moment<G>{state, move});
        }
    }
}

}  // namespace noripan
