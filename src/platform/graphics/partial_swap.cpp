#include "platform/graphics/partial_swap.hpp"

#include <memory>
#include <string_view>

#include <SDL.h>
#include <SDL_syswm.h>

#include "platform/graphics/gl.hpp"

namespace noripan::platform {

std::optional<PartialSwap> find_partial_swap([[maybe_unused]] SDL_Window& window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (!renderer.starts_with("llvmpipe") || SDL_GetWindowWMInfo(&window, &system) == SDL_FALSE ||
        system.subsystem != SDL_SYSWM_X11) {
        return {};
    }
    // SDL can be told to use EGL instead, which hands out a dummy for any name. So libGL is asked.
    const std::unique_ptr<void, decltype(&SDL_UnloadObject)> library(SDL_LoadObject("libGL.so.1"),
                                                                     SDL_UnloadObject);
    const auto current_context = reinterpret_cast<void* (*)()>(
        library ? SDL_LoadFunction(library.get(), "glXGetCurrentContext") : nullptr);
    const auto extensions = reinterpret_cast<const char* (*)(Display*, int)>(
        SDL_GL_GetProcAddress("glXQueryExtensionsString"));
    const auto copy = reinterpret_cast<void (*)(Display*, Window, int, int, int, int)>(
        SDL_GL_GetProcAddress("glXCopySubBufferMESA"));
    if (current_context == nullptr || current_context() == nullptr || extensions == nullptr ||
        copy == nullptr) {
        return {};
    }
    const auto x11 = system.info.x11;
    if (SDL_strstr(extensions(x11.display, DefaultScreen(x11.display)),
                   "GLX_MESA_copy_sub_buffer") != nullptr) {
        const auto window_size = [x11] {
            XWindowAttributes attributes{};
            XGetWindowAttributes(x11.display, x11.window, &attributes);
            return GridSize{attributes.width, attributes.height};
        };
        const auto show = [copy, x11](Rect part) {
            copy(x11.display, x11.window, static_cast<int>(part.x), static_cast<int>(part.y),
                 static_cast<int>(part.width), static_cast<int>(part.height));
        };
        return PartialSwap{window_size, show};
    }
#endif
    return {};
}

}  // namespace noripan::platform
