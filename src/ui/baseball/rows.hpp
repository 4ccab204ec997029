#pragma once

#include "games/baseball/game.hpp"
#include "ui/ui.hpp"

// The lines of the scoreboard. They share their columns: a label, the digits, the score.

namespace noripan::baseball {

/// Question marks, or the secret while it is shown.
void secret_row(ui::Ui& ui, Rect row, const Visible& game, std::optional<std::string> secret);
void try_row(ui::Ui& ui, Rect row, const Setup& setup, int number, const Try& attempt);
void entry_row(ui::Ui& ui, Rect row, const Setup& setup, int number, std::u32string_view entry);

}  // namespace noripan::baseball
