#include "platform/graphics/display_scale.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>

#include <SDL.h>
#include <SDL_syswm.h>

#include "toolkit/host/window_size.hpp"

namespace noripan::platform {

// X11 desktops publish their scale as Xft.dpi; SDL 2 reports the monitor's physical density, which
// is not the player's choice. Other systems give a window more pixels than points.
float read_display_scale() {
#ifdef SDL_VIDEO_DRIVER_X11
    if (SDL_GetCurrentVideoDriver() != std::string_view("x11")) {
        return 1;
    }
    // A connection keeps the resources that it found on opening, so SDL's would miss a change.
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr),
                                                                     XCloseDisplay);
    const char* const text = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    if (const float dpi = text != nullptr ? std::strtof(text, nullptr) : 0; dpi > 0) {
        constexpr float usual_dpi = 96;
        return std::clamp(dpi / usual_dpi, smallest_scale, largest_scale);
    }
#endif
    return 1;
}

}  // namespace noripan::platform
