#pragma once

#include <functional>
#include <optional>

#include "base/geometry.hpp"
#include "base/grid.hpp"
#include "contract/illustration.hpp"
#include "toolkit/ui.hpp"

// What the inspector adds to a board.

namespace noripan::ui {

/// Shows on any surface. Its kinds differ in shape as well as colour.
void draw_highlight(Ui& ui, const Highlight& highlight, Rect rect, float corner);

/// The room that coordinates take to the left of a board, and above it.
inline constexpr Point coordinates_room{24, 16};

struct ShownCells {
    Rect viewport;
    Cell first;
    Cell last;
    std::function<Rect(Cell)> rect_of;
};
/// Numbers the columns and rows, as many as fit. Those of the `pointed` cell stand out.
void draw_coordinates(Ui& ui, const ShownCells& cells, std::optional<Cell> pointed);

}  // namespace noripan::ui
