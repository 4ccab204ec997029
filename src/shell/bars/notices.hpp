#pragma once

#include <functional>

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Draws `page` with the window's notices. Trouble takes a strip from the bottom of the area, so
/// that it moves no button. Good news floats over the page for a moment, and moves nothing.
void with_notices(const ShellPass& pass, Rect area, const std::function<void(Rect)>& page);

}  // namespace noripan::ui
