#pragma once

#include <memory>
#include <string>

#include "core/host.hpp"
#include "core/result.hpp"

namespace noripan::platform {

struct WindowError {
    enum class Kind { no_display, no_opengl };
    Kind kind = Kind::no_display;
    /// In SDL's words.
    std::string detail;
};

/// Opens an SDL window with OpenGL 3.3. Needs an ImGui context that outlives it. Without a size it
/// takes the usual one at the given scale, as far as the display has room.
Result<std::unique_ptr<Host>, WindowError> open_window(std::optional<GridSize> size, GridSize usual,
                                                       float scale);

}  // namespace noripan::platform
