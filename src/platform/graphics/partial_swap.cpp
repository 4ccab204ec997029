#include "platform/graphics/partial_swap.hpp"

#include <string_view>

#include <SDL.h>
#include <SDL_syswm.h>

#include "platform/graphics/gl.hpp"

namespace noripan::platform {

PartialSwap find_partial_swap([[maybe_unused]] SDL_Window& window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (!renderer.starts_with("llvmpipe") || SDL_GetWindowWMInfo(&window, &system) == SDL_FALSE ||
        system.subsystem != SDL_SYSWM_X11) {
        return {};
    }
    const auto x11 = system.info.x11;
    XWindowAttributes shape{};
    XGetWindowAttributes(x11.display, x11.window, &shape);
    if (shape.visual->red_mask != 0xFF0000 || shape.visual->blue_mask != 0xFF || shape.depth < 24) {
        return {};
    }
    // The pixels are our own, and the server clips them to whatever size the window has by then.
    // Mesa's glXCopySubBufferMESA ends the program if the window has just shrunk.
    return [x11, depth = shape.depth, context = XCreateGC(x11.display, x11.window, 0, nullptr)](
               Rect part, std::span<std::uint32_t> pixels) {
        XImage image{.width = static_cast<int>(part.width),
                     .height = static_cast<int>(part.height),
                     .format = ZPixmap,
                     .data = reinterpret_cast<char*>(pixels.data()),
                     .byte_order = LSBFirst,
                     .bitmap_unit = 32,
                     .bitmap_bit_order = LSBFirst,
                     .bitmap_pad = 32,
                     .depth = depth,
                     .bits_per_pixel = 32};
        XInitImage(&image);
        XPutImage(x11.display, x11.window, context, &image, 0, 0, static_cast<int>(part.x),
                  static_cast<int>(part.y), image.width, image.height);
        XFlush(x11.display);
    };
#else
    return {};
#endif
}

}  // namespace noripan::platform
