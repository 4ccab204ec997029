#pragma once

#include <functional>
#include <stop_token>

#include "state/action.hpp"

namespace noripan {

/// Something that a table is waiting for. It holds copies of all it needs, so any thread can run
/// it.
struct Job {
    JobId id;
    /// Hurries to some answer once it is asked to stop.
    std::function<Action(const std::stop_token&)> compute;
};

/// The most pressing job for the game on screen: a machine's move, then what the player asked for.
std::optional<JobId> pending_job(const GameState& state);

/// For the job that is pending.
Job prepare_job(const GameState& state, JobId id);

/// Gives JobFailed for a job that throws.
Action run(const Job& job, const std::stop_token& stop = {});

}  // namespace noripan
