#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Cuts the list of games and pages from the left of the window.
void rail(const ShellPass& pass, Rect& window);

/// A few presets, the way to the start card, Help and New game. True when the card is wanted.
bool upper_bar(const ShellPass& pass, Rect bar);

enum class LowerBarPress { nothing, panel, menu };

/// The debug overlays, the buttons that act on the game, and the menu's.
LowerBarPress lower_bar(const ShellPass& pass, Rect bar, bool panel_open);

/// Draws `page` with the window's notices. Trouble takes a strip from the bottom of the area, so
/// that it moves no button. Good news floats over the page for a moment, and moves nothing.
void with_notices(const ShellPass& pass, Rect area, const std::function<void(Rect)>& page);

}  // namespace noripan::ui
