#pragma once

#include "base/geometry.hpp"
#include "base/grid.hpp"

namespace noripan::mines {

/// Where a board lies on screen. Cells are a whole number of pixels apart, to stay crisp.
struct Placement {
    /// Cells of this pitch, with room for scroll bars if they do not fit the area.
    static Placement in(Rect area, GridSize board, float pitch, float scale);

    float scale = 1;
    int pitch_pixels = 1;
    int gap_pixels = 1;
    /// The part of the screen that shows cells, and the board's top left, which may lie outside it.
    Rect viewport;
    Point origin;
    bool scrolls = false;

    float pitch() const { return static_cast<float>(pitch_pixels) / scale; }
    float corner() const { return pitch() / 7; }
    Rect rect_of(Cell cell) const;
    Cell cell_at(Point point) const;
    Cell first_in_view() const { return cell_at(viewport.inset(0.25F / scale).origin()); }
    Cell last_in_view() const { return cell_at(viewport.inset(0.25F / scale).at(1, 1)); }
    /// The same two for the finer places at which the pointer is recorded.
    Cell dot_at(Point point) const;
    Point point_of(Cell dot) const;
};

}  // namespace noripan::mines
