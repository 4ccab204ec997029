#pragma once

#include <functional>
#include <string>
#include <vector>

#include <SDL.h>

namespace noripan::platform {

/// ibus-hangul claims every key and then hands back those that it has no use for, by a message that
/// SDL 2 ignores. Enter, Backspace, digits and punctuation would be lost. This finds them among
/// X11's own events, which must be switched on, and puts them back after the syllable that they
/// end.
class SwallowedKeys {
public:
    using Deliver = std::function<void(const SDL_Event&)>;

    void read(const SDL_Event& event, const Deliver& deliver);
    /// Call when the queue is empty. By then the input method has said all that it will.
    void finish(const Deliver& deliver);

private:
    struct Press {
        /// What SDL would have sent.
        std::vector<SDL_Event> events;
        bool while_composing = false;
    };

    void release(const Deliver& deliver);

    std::vector<Press> unanswered_;
    bool last_event_was_press_ = false;
    bool composing_ = false;
    std::string last_composition_;
};

}  // namespace noripan::platform
