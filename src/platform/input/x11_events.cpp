#include "platform/input/x11_events.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/extensions/XInput2.h>
#endif

namespace noripan::platform {

#ifdef SDL_VIDEO_DRIVER_X11
namespace {

/// SDL 3, under sdl2-compat, takes the pointer through XInput2. Such an event's data is gone by the
/// time that it leaves the queue, so the plain event of the same meaning takes its place.
void make_plain(XEvent& event) {
    const XGenericEventCookie cookie = event.xcookie;
    if (event.type == GenericEvent && cookie.evtype >= XI_ButtonPress &&
        cookie.evtype <= XI_Motion && cookie.data != nullptr) {
        const auto& extended = *static_cast<const XIDeviceEvent*>(cookie.data);
        event.xbutton = {.type = cookie.evtype - XI_ButtonPress + ButtonPress,
                         .time = extended.time,
                         .state = static_cast<unsigned>(extended.mods.effective)};
    }
}

}  // namespace
#endif

void pass_x11_input() {
#ifdef SDL_VIDEO_DRIVER_X11
    const auto is_wanted = [](void* /*data*/, SDL_Event* event) {
        if (event->type != SDL_SYSWMEVENT) {
            return 1;
        }
        if (event->syswm.msg->subsystem != SDL_SYSWM_X11) {
            return 0;
        }
        XEvent& own = event->syswm.msg->msg.x11.event;
        make_plain(own);
        return own.type >= KeyPress && own.type <= MotionNotify ? 1 : 0;
    };
    SDL_SetEventFilter(is_wanted, nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
#endif
}

}  // namespace noripan::platform
