#pragma once

#include <functional>
#include <stop_token>

#include "state/action.hpp"

namespace noripan {

/// Something that a table is waiting for. It holds copies of all it needs, so any thread can run
/// it.
struct Work {
    enum class Kind { quick_deal, slow_deal, reply, hint, review, solution, analysis };

    /// Tells one piece of work from every other.
    struct Name {
        Kind kind = Kind::quick_deal;
        Ticket position = 0;

        bool operator==(const Name&) const = default;
    };

    Name name;
    /// Hurries to some answer once it is asked to stop.
    std::function<Action(const std::stop_token&)> compute;
};

/// The most pressing work for the game on screen: a machine's move, then what the player asked for.
std::optional<Work::Name> pending_work(const GameState& state);

/// For work that is pending.
Work prepare_work(const GameState& state, Work::Name name);

}  // namespace noripan
