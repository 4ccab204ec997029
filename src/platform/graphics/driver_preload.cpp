#include "platform/graphics/driver_preload.hpp"

#include <SDL.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xlib.h>
#endif

namespace noripan::platform {

std::shared_ptr<void> preload_opengl_driver() {
#ifdef SDL_VIDEO_DRIVER_X11
    // Never unloaded: SDL is about to use the same library.
    void* const library = SDL_LoadObject("libGL.so.1");
    const auto extensions = reinterpret_cast<const char* (*)(Display*, int)>(
        library != nullptr ? SDL_LoadFunction(library, "glXQueryExtensionsString") : nullptr);
    if (Display* const display = extensions != nullptr ? XOpenDisplay(nullptr) : nullptr) {
        extensions(display, DefaultScreen(display));
        return {display, XCloseDisplay};
    }
#endif
    return nullptr;
}

}  // namespace noripan::platform
