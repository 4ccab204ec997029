#pragma once

#include "state/action.hpp"

// The handlers for games that are opened, shared and replayed. Only `handle` calls them.

namespace noripan::handlers {

void on(GameState& state, const OpenGame& open, Instant now);
void on(GameState& state, const TextArrived& arrived, Instant now);
void on(GameState& state, const GameChecked& checked, Instant now);
void on(GameState& state, const ExportGame& exported, Instant now);
void on(GameState& state, StartReplay start, Instant now);
void on(GameState& state, SeekReplay seek_to, Instant now);
void on(GameState& state, PlayFromHere play, Instant now);

}  // namespace noripan::handlers
