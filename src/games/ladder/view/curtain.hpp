#pragma once

#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// Hangs in front of the hidden rungs. `parted` is from 0 for shut to 1 for gone.
void draw_curtain(ui::Ui& ui, Rect area, float parted = 0);

}  // namespace noripan::ladder
