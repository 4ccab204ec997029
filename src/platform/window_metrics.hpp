#pragma once

#include "base/grid.hpp"

struct SDL_Window;

// Under Wayland and Windows, SDL measures a window in points. The rest of the program knows only
// pixels.

namespace noripan::platform {

GridSize pixels_of(SDL_Window& window);
/// Pixels to the point.
float density_of(SDL_Window& window);

/// As much of a size in points as a display has room for, but no less than the smallest window.
GridSize fitted(GridSize wanted, int display);
Cell centred_origin(GridSize points, int display);
/// Also moves it to the middle of its display.
void resize_to(SDL_Window& window, GridSize points);

}  // namespace noripan::platform
