#pragma once

#include "games/ladder/fairness.hpp"
#include "ui/ui.hpp"

namespace noripan::ladder {

/// The analysis overlay: a table for the classic fill beside one for a fair draw.
void draw_chances(ui::Ui& ui, const ClassicChances& chances, Rect area);

}  // namespace noripan::ladder
