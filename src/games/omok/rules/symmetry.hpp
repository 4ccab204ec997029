#pragma once

#include "base/grid.hpp"

namespace noripan::omok {

/// The turns and mirror images of a square. The first leaves it as it is.
inline constexpr int symmetries = 8;

/// Where one of them takes a point of a board with so many lines. With one line, that is about the
/// origin.
constexpr Cell turned(Cell point, int symmetry, int lines) {
    const int x = (symmetry & 1) != 0 ? lines - 1 - point.x : point.x;
    const int y = (symmetry & 2) != 0 ? lines - 1 - point.y : point.y;
    return (symmetry & 4) != 0 ? Cell{y, x} : Cell{x, y};
}

}  // namespace noripan::omok
