#pragma once

#include "state/game_state.hpp"
#include "table/driver.hpp"

namespace noripan {

/// The most pressing job: a machine's move, on screen or at a table with a linked seat, and then
/// what the player asked for. Looking for mistakes comes last.
std::optional<JobId> pending_job(const GameState& state);
Job prepare_job(const GameState& state, JobId id);

/// Sets up the exercise on the practice page, or judges the next try at it.
std::optional<JobId> practice_job(const GameState& state);
/// Looks through the game that ended first.
std::optional<JobId> mistakes_job(const GameState& state);

}  // namespace noripan
