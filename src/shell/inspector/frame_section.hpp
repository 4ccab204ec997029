#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The time of each phase in the last frames, and the buttons that hold and advance the loop.
void frame_section(const ShellPass& pass, Column& column);

/// Stands in for the upper bar while the loop is held.
void held_bar(const ShellPass& pass, Rect bar);

}  // namespace noripan::ui
