#pragma once

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Scraps of paper that burst from the top of an area at `start`, and are gone within two seconds.
void confetti(Ui& ui, Rect area, Instant start, int scraps);

}  // namespace noripan::ui
