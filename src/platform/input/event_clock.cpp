#include "platform/input/event_clock.hpp"

#include <algorithm>

#include <SDL.h>
#include <SDL_syswm.h>

namespace noripan::platform {
namespace {

constexpr Millis longest_wait{5000};

struct ServerEvent {
    /// In milliseconds, which wrap around.
    std::uint32_t time = 0;
    bool is_key = false;
};

std::optional<ServerEvent> server_event([[maybe_unused]] const SDL_SysWMmsg& message) {
#ifdef SDL_VIDEO_DRIVER_X11
    const XEvent& event = message.msg.x11.event;
    if (message.subsystem == SDL_SYSWM_X11 && event.type >= KeyPress &&
        event.type <= MotionNotify && event.xany.send_event == 0) {
        // Key, button and motion events all begin alike.
        return ServerEvent{static_cast<std::uint32_t>(event.xbutton.time),
                           event.type <= KeyRelease};
    }
#endif
    return std::nullopt;
}

}  // namespace

Instant EventClock::time_of(const SDL_Event& event, Instant now) {
    if (event.type == SDL_SYSWMEVENT) {
        announced_.reset();
        if (const auto own = server_event(*event.syswm.msg)) {
            announced_key_ = own->is_key;
            announcement_read_ = now;
            const auto whole = std::chrono::floor<Millis>(now);
            const auto offset =
                static_cast<std::uint32_t>(whole.time_since_epoch().count()) - own->time;
            // A prompter event wraps around to a huge delay, and a clock that jumped makes one.
            if (!offset_ || Millis(offset - *offset_) > longest_wait) {
                offset_ = offset;
            }
            announced_ = whole - Millis(offset - *offset_);
        }
        return latest_;
    }
    const bool is_input = event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL;
    const bool is_announced = announced_ && announced_key_ == (event.type < SDL_MOUSEMOTION) &&
                              now - announcement_read_ < Millis(100);
    const Millis waited(SDL_GetTicks() - event.common.timestamp);
    const Instant stamped = waited < longest_wait ? now - waited : now;
    const Instant time = is_input ? (is_announced ? *announced_ : stamped) : now;
    // Other events say nothing about when the input after them happened.
    latest_ = is_input ? std::max(latest_, time) : latest_;
    return std::max(latest_, time);
}

}  // namespace noripan::platform
