#pragma once

#include <functional>
#include <stop_token>

#include "state/action.hpp"

namespace noripan {

/// Something that a table is waiting for. It holds copies of all it needs, so any thread can run
/// it.
struct Work {
    JobId id;
    /// Hurries to some answer once it is asked to stop.
    std::function<Action(const std::stop_token&)> compute;
};

/// The most pressing work for the game on screen: a machine's move, then what the player asked for.
std::optional<JobId> pending_work(const GameState& state);

/// For work that is pending.
Work prepare_work(const GameState& state, JobId id);

/// Gives JobFailed for work that throws.
Action run(const Work& work, const std::stop_token& stop = {});

}  // namespace noripan
