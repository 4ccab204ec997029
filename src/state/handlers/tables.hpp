#pragma once

#include "state/action.hpp"

// The handlers for the games in play. Only `handle` calls them.

namespace noripan::handlers {

void on(GameState& state, const Games::Any<Play>& play, Instant now);
void on(GameState& state, const Games::Any<MachineMove>& answer, Instant now);
void on(GameState& state, const JobFailed& failed, Instant now);
void on(GameState& state, DrawNumbered numbered, Instant now);
void on(GameState& state, Undo undo, Instant now);
void on(GameState& state, Redo redo, Instant now);
void on(GameState& state, SetPaused set, Instant now);
void on(GameState& state, const Restore& restore, Instant now);

/// Brings clocks and draws in line with whatever an action has changed.
void settle_tables(GameState& state, Instant now);

}  // namespace noripan::handlers
