#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The overlays' switches and the assisted mark.
void overlay_card(const ShellPass& pass, Column& column);

/// What stays of that card while the cards are folded away.
void overlay_strip(const ShellPass& pass, Rect bar);

}  // namespace noripan::ui
