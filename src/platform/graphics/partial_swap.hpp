#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/geometry.hpp"

struct SDL_Window;

namespace noripan::platform {

/// Shows one rectangle of the window. Its pixels are 0xAARRGGBB, with the top row first.
using PartialSwap = std::function<void(Rect, std::span<std::uint32_t>)>;

/// Software OpenGL sends the whole window to the X server at every swap, which costs more than
/// drawing a click's few pixels. Empty for a graphics card, whose swap is cheap and does not tear.
PartialSwap find_partial_swap(SDL_Window& window);

}  // namespace noripan::platform
