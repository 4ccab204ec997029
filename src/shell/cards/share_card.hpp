#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The daily challenge, the replay, and the ways in and out for the game on screen.
void share_card(const ShellPass& pass, Column& column);

}  // namespace noripan::ui
