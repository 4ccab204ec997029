#include "platform/window_metrics.hpp"

#include <algorithm>
#include <cmath>

#include <SDL.h>

#include "toolkit/host/window_size.hpp"

namespace noripan::platform {
namespace {

/// For what a window shows: clear of the taskbar, and of its own title bar and borders. Windows
/// does not move a window back whose frame is off the screen.
SDL_Rect room_on(int display) {
    constexpr int title_bar = 36;
    constexpr int border = 4;
    SDL_Rect room{0, 0, largest_window.width, largest_window.height};
    SDL_GetDisplayUsableBounds(display, &room);
    return {room.x + border, room.y + title_bar, room.w - 2 * border, room.h - title_bar - border};
}

}  // namespace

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
    const SDL_Rect room = room_on(display);
    return {std::max(std::min(wanted.width, room.w), smallest_window.width),
            std::max(std::min(wanted.height, room.h), smallest_window.height)};
}

Cell centred_origin(GridSize points, int display) {
    const SDL_Rect room = room_on(display);
    return {room.x + std::max(room.w - points.width, 0) / 2,
            room.y + std::max(room.h - points.height, 0) / 2};
}

void resize_to(SDL_Window& window, GridSize points) {
    const auto [x, y] = centred_origin(points, SDL_GetWindowDisplayIndex(&window));
    SDL_SetWindowSize(&window, points.width, points.height);
    SDL_SetWindowPosition(&window, x, y);
}

}  // namespace noripan::platform
