#pragma once

#include <memory>

namespace noripan::platform {

/// Has X11's OpenGL driver loaded, which takes as long as starting SDL and can be done meanwhile.
/// It stays loaded while the result lives. Without an X display it does nothing.
std::shared_ptr<void> preload_opengl_driver();

}  // namespace noripan::platform
