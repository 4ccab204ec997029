#pragma once

#include <functional>
#include <optional>

#include "base/geometry.hpp"
#include "base/grid.hpp"

struct SDL_Window;

namespace noripan::platform {

struct PartialSwap {
    /// As the X server has it, which SDL's own figure may trail or anticipate.
    std::function<GridSize()> window_size;
    /// Shows one rectangle of the back buffer, given in pixels from the bottom left.
    std::function<void(Rect)> show;
};

/// Software OpenGL sends the whole window to the X server at every swap, which costs more than
/// drawing a click's few pixels. None for a graphics card, whose swap is cheap and does not tear.
std::optional<PartialSwap> find_partial_swap(SDL_Window& window);

}  // namespace noripan::platform
