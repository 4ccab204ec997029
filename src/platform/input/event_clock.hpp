#pragma once

#include <cstdint>
#include <optional>

#include "base/time.hpp"

union SDL_Event;

namespace noripan::platform {

/// SDL 2 stamps an event when the program gets round to it, which is late after a slow frame. This
/// takes the time from X11's own event, which comes just before SDL's and must be switched on.
/// Without one it takes SDL's stamp.
class EventClock {
public:
    /// Call for every event, in order. It never goes back.
    Instant time_of(const SDL_Event& event, Instant now);

private:
    /// The server's clock is this far behind ours, going by the event that came most promptly.
    std::optional<std::uint32_t> offset_;
    /// Of the X11 event from which SDL's next ones are made.
    std::optional<Instant> announced_;
    bool announced_key_ = false;
    Instant announcement_read_;
    Instant latest_;
};

}  // namespace noripan::platform
