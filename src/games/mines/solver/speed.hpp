#pragma once

#include <span>

#include "games/mines/rules/game.hpp"

// Where a player's time and clicks go.

namespace noripan::mines {

/// For a record: "seen-1-2-1" is how often a move needed this pattern, "wait-1-2-1" the
/// milliseconds that those took, and "split-3" the time by which three tenths of the safe cells
/// were open.
NamedFigures speed_figures(const Setup& setup, std::span<const Move> moves,
                           std::span<const Millis> times);

/// How much of its board a won game had open at a time, from 0 to 1, going by its record.
double share_by(const NamedFigures& figures, Millis time);

}  // namespace noripan::mines
