#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include <SDL.h>

namespace noripan::platform {

/// ibus-hangul claims every key and then hands back those that it has no use for, by a message that
/// SDL 2 ignores. Enter, Backspace, digits and punctuation would be lost. This finds them among
/// X11's own events, which must be switched on, and puts them back after the syllable that they
/// end.
///
/// SDL also reads any input method's answers only after all the events that are waiting. So what
/// follows a claimed key is held until that key has been answered.
class SwallowedKeys {
public:
    using Deliver = std::function<void(const SDL_Event&)>;

    struct Waiting {
        /// A letter waits for a composition, Backspace for a shorter one, another claimed key for
        /// the commit of the syllable that it ends, and any other event for those before it.
        enum class For { composition, erasure, commit, turn };
        For what = For::turn;
        /// What SDL sent, or would have.
        std::vector<SDL_Event> events;
    };

    void read(const SDL_Event& event, const Deliver& deliver);
    /// Call when the queue is empty. By then the input method has said all that it will.
    void finish(const Deliver& deliver);

private:
    void take_answer(const SDL_Event& event);
    void release(const Deliver& deliver);

    std::deque<Waiting> waiting_;
    bool last_event_was_press_ = false;
    bool last_event_was_key_ = false;
    std::string composition_;
};

}  // namespace noripan::platform
