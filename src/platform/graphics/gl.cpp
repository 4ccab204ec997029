#include "platform/graphics/gl.hpp"

#include <SDL.h>

namespace noripan::platform {

bool load_gl_functions() {
    bool found_all = true;
    const auto load = [&]<class Pointer>(Pointer& pointer, const char* name) {
        pointer = reinterpret_cast<Pointer>(SDL_GL_GetProcAddress(name));
        found_all &= pointer != nullptr;
    };
#define NORIPAN_GL_LOAD(name) load(name, #name);
    NORIPAN_GL_FUNCTIONS(NORIPAN_GL_LOAD)
    return found_all;
}

}  // namespace noripan::platform
