#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// The current game's presets, and New game.
void upper_bar(const ShellPass& pass, Rect bar);

}  // namespace noripan::ui
