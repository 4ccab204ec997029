#pragma once

#include "ui/panels.hpp"
#include "ui/shell/shell_pass.hpp"

namespace noripan::ui {

/// The current game's rules and keys.
void help_page(const ShellPass& pass, Column& column);

void settings_page(const ShellPass& pass, Column& column);

}  // namespace noripan::ui
