#pragma once

#include "games/ladder/text/stakes.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {

/// The presets and the chosen one's own controls. Returns the room that they leave.
Rect stakes_controls(ui::Ui& ui, Stakes& stakes, ui::Scroll& own_scroll, Rect area);

}  // namespace noripan::ladder
