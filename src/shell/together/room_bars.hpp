#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

// In place of the usual bars, around a guest's table.

void room_upper_bar(const ShellPass& pass, Rect bar);
void room_lower_bar(const ShellPass& pass, Rect bar);

/// Covers the board of a racer who has opened a mine, for as long as that costs.
void hold_cover(const ShellPass& pass, Rect board);
/// For a duel that has ended, from the right of its row.
void rematch_button(const ShellPass& pass, Rect& row);

}  // namespace noripan::ui
