#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// Cards with the live state, secrets included, the last actions and the frame times.
void inspector_cards(const ShellPass& pass, Column& column);

}  // namespace noripan::ui
