#pragma once

#include "state/action.hpp"

// The handlers for lessons, puzzles and the player's own mistakes. Only `handle` calls them.

namespace noripan::handlers {

void on(GameState& state, const StartPractice& start, Instant now);
void on(GameState& state, const Games::Any<TryMove>& tried, Instant now);
void on(GameState& state, const AttemptJudged& judged, Instant now);
void on(GameState& state, const MistakesFound& found, Instant now);
void on(GameState& state, const LearningLoaded& loaded, Instant now);

/// For a job of either of those two kinds.
void give_up_learning_job(GameState& state, const JobFailed& failed, Instant now);

/// After the first outcome of the game on that game's table.
void learn_from_game(GameState& state, GameChoice game);

/// Puts their results among those of the daily challenges.
void list_daily_puzzles(GameState& state);

}  // namespace noripan::handlers
