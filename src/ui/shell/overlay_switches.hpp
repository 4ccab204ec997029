#pragma once

#include "ui/panels.hpp"
#include "ui/shell/shell_pass.hpp"

namespace noripan::ui {

/// The overlays' switches and the assisted mark.
void overlay_card(const ShellPass& pass, Column& column);

/// What stays of that card while the cards are folded away.
void overlay_strip(const ShellPass& pass, Rect bar);

}  // namespace noripan::ui
