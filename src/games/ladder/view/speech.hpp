#pragma once

#include "games/ladder/rules/game.hpp"
#include "toolkit/ui.hpp"

// A ladder, for a screen reader.

namespace noripan::ladder {

std::string name_of_gap(const ui::Ui& ui, Cell gap, Rung rung);

/// Of a name or a result. One that is empty is hidden.
std::string name_of_end(const ui::Ui& ui, const std::string& label, int rail);

/// Reads every rung, from the top, when the listener asks for the board.
void answer_about_rungs(ui::Ui& ui, const Ladder& ladder);

}  // namespace noripan::ladder
