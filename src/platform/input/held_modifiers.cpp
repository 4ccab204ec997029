#include "platform/input/held_modifiers.hpp"

#include <SDL_syswm.h>

namespace noripan::platform {

std::optional<Uint16> held_modifiers([[maybe_unused]] const SDL_Event& event) {
#ifdef SDL_VIDEO_DRIVER_X11
    if (event.type == SDL_SYSWMEVENT && event.syswm.msg->subsystem == SDL_SYSWM_X11) {
        const XEvent& raw = event.syswm.msg->msg.x11.event;
        if (raw.type >= KeyPress && raw.type <= ButtonRelease) {
            const unsigned state = raw.type <= KeyRelease ? raw.xkey.state : raw.xbutton.state;
            const auto held = [&](unsigned mask, SDL_Keymod key) {
                return (state & mask) != 0 ? key : KMOD_NONE;
            };
            return static_cast<Uint16>(held(ShiftMask, KMOD_LSHIFT) |
                                       held(ControlMask, KMOD_LCTRL) | held(Mod1Mask, KMOD_LALT) |
                                       held(Mod4Mask, KMOD_LGUI));
        }
    }
#endif
    return std::nullopt;
}

void keep_modifiers_true() {
    // A watch runs as the event is queued. By the time it is polled, the key has been handled.
    const auto watch = [](void* /*data*/, SDL_Event* event) {
        if (const auto held = held_modifiers(*event)) {
            constexpr int replaced = KMOD_SHIFT | KMOD_CTRL | KMOD_ALT | KMOD_GUI;
            SDL_SetModState(static_cast<SDL_Keymod>((SDL_GetModState() & ~replaced) | *held));
        }
        return 0;
    };
    SDL_AddEventWatch(watch, nullptr);
}

}  // namespace noripan::platform
