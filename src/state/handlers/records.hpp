#pragma once

#include "state/action.hpp"
#include "state/game_state.hpp"

// The handlers for what the store knows of past games, and for the library. Only `handle` calls
// them.
namespace noripan::handlers {

void on(GameState& state, const RecordsLoaded& loaded, Instant now);
void on(GameState& state, const StandingLoaded& loaded, Instant now);
void on(GameState& state, const DailiesLoaded& loaded, Instant now);

void on(GameState& state, const StartImport& start, Instant now);
void on(GameState& state, const ReplaysFound& found, Instant now);
void on(GameState& state, const ReplaysRead& read, Instant now);
void on(GameState& state, const ReplaysAdded& added, Instant now);
void on(GameState& state, EndImport end, Instant now);
void on(GameState& state, const ImportFailed& failed, Instant now);

/// Asks for the standing of the game on screen, when it starts and when it ends.
void keep_standing_fresh(GameState& state);

}  // namespace noripan::handlers
