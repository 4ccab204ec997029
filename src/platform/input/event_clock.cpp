#include "platform/input/event_clock.hpp"

#include <algorithm>

#include <SDL.h>
#include <SDL_syswm.h>

namespace noripan::platform {
namespace {

/// In milliseconds, which wrap around.
std::optional<std::uint32_t> server_time([[maybe_unused]] const SDL_SysWMmsg& message) {
#ifdef SDL_VIDEO_DRIVER_X11
    const XEvent& event = message.msg.x11.event;
    if (message.subsystem == SDL_SYSWM_X11 && event.type >= KeyPress &&
        event.type <= MotionNotify && event.xany.send_event == 0) {
        // Key, button and motion events all begin alike.
        return static_cast<std::uint32_t>(event.xbutton.time);
    }
#endif
    return std::nullopt;
}

}  // namespace

Instant EventClock::time_of(const SDL_Event& event, Instant now) {
    if (event.type == SDL_SYSWMEVENT) {
        announced_.reset();
        if (const auto stamp = server_time(*event.syswm.msg)) {
            const auto whole = std::chrono::floor<Millis>(now);
            const auto offset =
                static_cast<std::uint32_t>(whole.time_since_epoch().count()) - *stamp;
            // A prompter event wraps around to a huge delay, and a clock that jumped makes one.
            constexpr std::uint32_t longest_delay = 5000;
            if (!offset_ || offset - *offset_ > longest_delay) {
                offset_ = offset;
            }
            announced_ = whole - Millis(offset - *offset_);
        }
        return latest_;
    }
    const bool is_input = event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL;
    const bool is_recent = announced_ && *announced_ + std::chrono::seconds(5) > now;
    const Instant time = is_input && is_recent ? *announced_ : now;
    // Other events say nothing about when the input after them happened.
    latest_ = is_input ? std::max(latest_, time) : latest_;
    return std::max(latest_, time);
}

}  // namespace noripan::platform
