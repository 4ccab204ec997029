#pragma once

// platform: the Host on SDL and OpenGL.

#include <functional>
#include <memory>
#include <string>

#include "base/result.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::platform {

struct WindowError {
    enum class Kind { no_display, no_opengl };
    Kind kind = Kind::no_display;
    /// In SDL's words.
    std::string detail;
};

struct WindowShape {
    GridSize size;
    bool maximised = false;
};

/// How the player left the window, for a display of some scale. It is asked as late as possible.
using UsualShape = std::function<WindowShape(float display_scale)>;

/// Opens an SDL window with OpenGL 3.1. Needs an ImGui context that outlives it. Without a size it
/// takes the usual one, as far as the display has room.
Result<std::unique_ptr<Host>, WindowError> open_window(std::optional<GridSize> size,
                                                       const UsualShape& usual);

/// For an error that has no console to go to. It needs neither a window nor OpenGL.
void show_error_box(const std::string& title, const std::string& text);

}  // namespace noripan::platform
