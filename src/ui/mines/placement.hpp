#pragma once

#include "core/geometry.hpp"
#include "core/grid.hpp"

namespace noripan::mines {

/// Where a board lies on screen. Cells are a whole number of pixels apart, to stay crisp.
struct Placement {
    /// As large as fits, or scrolling if the cells would get too small.
    static Placement fit(GridSize board, Rect area, float scale);

    float scale = 1;
    int pitch_pixels = 1;
    int gap_pixels = 1;
    /// The part of the screen that shows cells, and the board's top left, which may lie outside it.
    Rect viewport;
    Point origin;

    float pitch() const { return static_cast<float>(pitch_pixels) / scale; }
    float corner() const { return pitch() / 7; }
    Rect rect_of(Cell cell) const;
    Cell cell_at(Point point) const;
};

}  // namespace noripan::mines
