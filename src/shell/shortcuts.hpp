#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// The keys that work in every game.
void shortcuts(const ShellPass& pass);

}  // namespace noripan::ui
