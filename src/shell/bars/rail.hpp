#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Cuts the list of games and pages from the left of the window.
void rail(const ShellPass& pass, Rect& window);

}  // namespace noripan::ui
