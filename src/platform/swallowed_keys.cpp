#include "platform/swallowed_keys.hpp"

#include <array>
#include <cctype>
#include <utility>

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>
#endif

namespace noripan::platform {
namespace {

/// Nothing for a letter, which is the input method's own, or for a chord that may switch it.
std::vector<SDL_Event> events_for([[maybe_unused]] const SDL_SysWMmsg& message) {
    std::vector<SDL_Event> events;
#ifdef SDL_VIDEO_DRIVER_X11
    if (message.subsystem != SDL_SYSWM_X11 || message.msg.x11.event.type != KeyPress) {
        return events;
    }
    XKeyEvent press = message.msg.x11.event.xkey;
    std::array<char, 8> typed{};
    XLookupString(&press, typed.data(), typed.size() - 1, nullptr, nullptr);
    const auto character = static_cast<unsigned char>(typed[0]);
    const bool shifted = (press.state & ShiftMask) != 0;
    if ((press.state & (ControlMask | Mod1Mask | Mod4Mask)) != 0 || std::isalpha(character) != 0 ||
        (shifted && character == ' ')) {
        return events;
    }
    const char* name = character == '\r' ? "Return" : XKeysymToString(XLookupKeysym(&press, 0));
    const SDL_Keysym key{.sym = SDL_GetKeyFromName(name),
                         .mod = shifted ? Uint16{KMOD_LSHIFT} : Uint16{KMOD_NONE}};
    events.push_back({.key = {.type = SDL_KEYDOWN, .keysym = key}});
    if (std::isprint(character) != 0) {
        events.push_back({.text = {.type = SDL_TEXTINPUT, .text = {typed[0]}}});
    }
#endif
    return events;
}

}  // namespace

void SwallowedKeys::read(const SDL_Event& event, const Deliver& deliver) {
    const bool follows_press = std::exchange(last_event_was_press_, false);
    if (event.type == SDL_SYSWMEVENT) {
        if (std::vector<SDL_Event> events = events_for(*event.syswm.msg); !events.empty()) {
            unanswered_.push_back({std::move(events), composing_});
            last_event_was_press_ = true;
        }
        return;
    }
    deliver(event);
    if (follows_press && event.type == SDL_KEYDOWN) {
        unanswered_.pop_back();
    } else if (event.type == SDL_TEXTEDITING) {
        composing_ = event.edit.text[0] != 0;
        last_composition_ = composing_ ? event.edit.text : last_composition_;
    } else if (event.type == SDL_TEXTINPUT) {
        // Any other text was picked or made by the key, as a hanja is by its number.
        if (std::exchange(last_composition_, {}) == event.text.text) {
            release(deliver);
        }
        unanswered_.clear();
        composing_ = false;
    }
}

void SwallowedKeys::finish(const Deliver& deliver) {
    // A key that left the composition open was used on it.
    std::erase_if(unanswered_, [](const Press& press) { return press.while_composing; });
    release(deliver);
    last_event_was_press_ = false;
}

void SwallowedKeys::release(const Deliver& deliver) {
    for (const Press& press : std::exchange(unanswered_, {})) {
        for (const SDL_Event& event : press.events) {
            deliver(event);
        }
    }
}

}  // namespace noripan::platform
