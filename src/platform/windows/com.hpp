#pragma once

#include <SDL_syswm.h>
#include <wrl/client.h>

#include "os/windows/win32.hpp"

namespace noripan::platform {

using Microsoft::WRL::ComPtr;

inline HWND handle_of(SDL_Window& window) {
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    return SDL_GetWindowWMInfo(&window, &system) == SDL_TRUE ? system.info.win.window : nullptr;
}

}  // namespace noripan::platform
