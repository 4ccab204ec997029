#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// A game's lessons as stops on a winding path that fills the area, each with its stars.
void lesson_path(const ShellPass& pass, Rect area, const AnyGame* game);

/// As many lit as were earned, in the middle of a row that is as tall as a star.
void star_row(const Ui& ui, Rect row, int earned);

}  // namespace noripan::ui
