#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Cuts the current game's presets from the left of a bar.
void preset_buttons(const ShellPass& pass, Rect& bar);

/// Cuts Undo, Redo and New game from the right of a bar. They turn into icons where it is short.
void action_buttons(const ShellPass& pass, Rect& bar);
float min_width_of_actions(const ShellPass& pass);

}  // namespace noripan::ui
