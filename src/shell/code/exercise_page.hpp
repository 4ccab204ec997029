#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The list of exercises, and the chosen one with what its last check found.
void exercise_page(const ShellPass& pass, Rect area, Scroll& scroll);

}  // namespace noripan::ui
