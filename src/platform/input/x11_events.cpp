#include "platform/input/x11_events.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

namespace noripan::platform {

void pass_x11_input() {
#ifdef SDL_VIDEO_DRIVER_X11
    const auto is_wanted = [](void* /*data*/, SDL_Event* event) {
        if (event->type != SDL_SYSWMEVENT) {
            return 1;
        }
        const SDL_SysWMmsg& message = *event->syswm.msg;
        const int type = message.subsystem == SDL_SYSWM_X11 ? message.msg.x11.event.type : 0;
        return type >= KeyPress && type <= MotionNotify ? 1 : 0;
    };
    SDL_SetEventFilter(is_wanted, nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
#endif
}

}  // namespace noripan::platform
