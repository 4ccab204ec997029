#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

void copy_tournament_picture(const ShellPass& pass, const tournament::Tournament& event);

/// Hangs from its top right corner. False once it has closed.
bool tournament_menu(const ShellPass& pass, const tournament::Tournament& event, Point corner);

}  // namespace noripan::ui
