#pragma once

#include "state/action.hpp"

// The handlers for overlays, hints and what the worker finds. Only `handle` calls them.

namespace noripan::handlers {

void on(GameState& state, SetOverlays set, Instant now);
void on(GameState& state, HoldLoop hold, Instant now);
void on(GameState& state, AdvanceFrame advance, Instant now);
void on(GameState& state, AskHint ask, Instant now);
void on(GameState& state, const Games::Any<JobFinished>& finished, Instant now);

}  // namespace noripan::handlers
