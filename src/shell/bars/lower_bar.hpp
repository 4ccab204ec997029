#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// The debug overlays, the buttons that act on the game, and the panel's switch. True when that is
/// pressed.
bool lower_bar(const ShellPass& pass, Rect bar, bool panel_open);

}  // namespace noripan::ui
