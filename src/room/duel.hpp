#pragma once

#include "room/round.hpp"

namespace noripan::room {

/// For a game of two sides: its setup without the computer.
Result<Plan, Sentence> plan_duel(const AnyGame* game, std::string_view setup);
/// Whether a room plays it one against one. The game may be null.
bool is_duel(const AnyGame* game, std::string_view setup);
/// The first of a game's variants that is a duel, or empty.
std::string_view usual_duel(const AnyGame* game);
/// The first player has the first side.
RoundResult start_duel(const Lineup& lineup);

}  // namespace noripan::room
