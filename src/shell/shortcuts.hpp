#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// The keys that work in every game. While a board is `presenting` itself in the whole window, a
/// stray key neither leaves the game nor changes it.
void shortcuts(const ShellPass& pass, bool presenting);

}  // namespace noripan::ui
