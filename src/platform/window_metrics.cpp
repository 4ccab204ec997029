#include "platform/window_metrics.hpp"

#include <algorithm>
#include <cmath>

#include <SDL.h>

#include "toolkit/host/window_size.hpp"

namespace noripan::platform {

GridSize pixels_of(SDL_Window& window) {
    GridSize size;
    SDL_GL_GetDrawableSize(&window, &size.width, &size.height);
    return size;
}

float density_of(SDL_Window& window) {
    int points = 0;
    SDL_GetWindowSize(&window, &points, nullptr);
    const int pixels = pixels_of(window).width;
    // To the percent, since both sizes are rounded.
    return points > 0 && pixels > 0
               ? std::round(100 * static_cast<float>(pixels) / static_cast<float>(points)) / 100
               : 1;
}

GridSize fitted(GridSize wanted, int display) {
    SDL_Rect room{0, 0, largest_window.width, largest_window.height};
    SDL_GetDisplayUsableBounds(display, &room);
    return {std::max(std::min(wanted.width, room.w), smallest_window.width),
            std::max(std::min(wanted.height, room.h), smallest_window.height)};
}

void resize_to(SDL_Window& window, GridSize points) {
    const auto middle =
        static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(&window)));
    SDL_SetWindowSize(&window, points.width, points.height);
    SDL_SetWindowPosition(&window, middle, middle);
}

}  // namespace noripan::platform
