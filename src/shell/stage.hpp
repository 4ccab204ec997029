#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

SeatName seat_name(const GameState& state, const Table& table, Side side);

/// All that a table's view is given, besides the typed parts of its match.
Stage stage_of(const GameState& state, const Table& table, SceneOutput& output);

/// Makes actions of what the view has asked for so far.
void pass_on(const ShellPass& pass, SceneOutput& output);

}  // namespace noripan::ui
