#pragma once

#include "games/ladder/view/shown_draw.hpp"

namespace noripan::ladder {

/// How far the latest reveal has come. Each part goes from 0 to 1.
struct Reveal {
    /// The paths from this one on are those of the reveal.
    std::size_t first_path = 0;
    float curtain = 1;
    float run = 1;
};

/// The whole ladder for a room to watch: the curtain, the running token, and its arrival.
void draw_stage(ui::Ui& ui, const ShownDraw& draw, const Reveal& reveal, Rect area);

}  // namespace noripan::ladder
