#pragma once

#include <functional>

#include "core/geometry.hpp"

struct SDL_Window;

namespace noripan::platform {

/// Shows one rectangle of the back buffer, given in pixels from the bottom left.
using PartialSwap = std::function<void(Rect)>;

/// Software OpenGL sends the whole window to the X server at every swap, which costs more than
/// drawing a click's few pixels. Empty for a graphics card, whose swap is cheap and does not tear.
PartialSwap find_partial_swap(SDL_Window& window);

}  // namespace noripan::platform
