#include "platform/input/swallowed_keys.hpp"

#include <array>
#include <cctype>
#include <optional>
#include <utility>

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>
#endif

namespace noripan::platform {
namespace {

using Press = SwallowedKeys::Waiting;

/// Nothing for a chord, which may switch the input method.
std::optional<Press> press_of([[maybe_unused]] const SDL_SysWMmsg& message) {
#ifdef SDL_VIDEO_DRIVER_X11
    if (message.subsystem != SDL_SYSWM_X11 || message.msg.x11.event.type != KeyPress) {
        return std::nullopt;
    }
    XKeyEvent press = message.msg.x11.event.xkey;
    std::array<char, 8> typed{};
    XLookupString(&press, typed.data(), typed.size() - 1, nullptr, nullptr);
    const auto character = static_cast<unsigned char>(typed[0]);
    const bool shifted = (press.state & ShiftMask) != 0;
    if ((press.state & (ControlMask | Mod1Mask | Mod4Mask)) != 0 || (shifted && character == ' ')) {
        return std::nullopt;
    }
    if (std::isalpha(character) != 0) {
        return Press{Press::For::composition};
    }
    const KeySym symbol = XLookupKeysym(&press, 0);
    const char* name = character == '\r'        ? "Return"
                       : symbol == XK_Page_Up   ? "PageUp"
                       : symbol == XK_Page_Down ? "PageDown"
                                                : XKeysymToString(symbol);
    const SDL_Keysym key{.sym = SDL_GetKeyFromName(name),
                         .mod = shifted ? Uint16{KMOD_LSHIFT} : Uint16{KMOD_NONE}};
    Press other{character == '\b' ? Press::For::erasure : Press::For::commit,
                {{.key = {.type = SDL_KEYDOWN, .keysym = key}}}};
    if (std::isprint(character) != 0) {
        other.events.push_back({.text = {.type = SDL_TEXTINPUT, .text = {typed[0]}}});
    }
    return other;
#else
    return std::nullopt;
#endif
}

}  // namespace

void SwallowedKeys::read(const SDL_Event& event, const Deliver& deliver) {
    const bool follows_press = std::exchange(last_event_was_press_, false);
    const bool follows_key = std::exchange(last_event_was_key_, event.type == SDL_KEYDOWN);
    // A key that SDL has no name for sends only its text.
    const bool is_keys_text = (follows_key || follows_press) && event.type == SDL_TEXTINPUT &&
                              (event.text.text[0] & 0x80) == 0;
    if (follows_press && (event.type == SDL_KEYDOWN || is_keys_text)) {
        waiting_.pop_back();
    }
    if (event.type == SDL_SYSWMEVENT) {
        deliver(event);
        if (auto press = press_of(*event.syswm.msg); press && SDL_IsTextInputActive() == SDL_TRUE) {
            waiting_.push_back(std::move(*press));
            last_event_was_press_ = true;
        }
    } else if (event.type == SDL_TEXTEDITING || (event.type == SDL_TEXTINPUT && !is_keys_text)) {
        release(deliver);
        deliver(event);
        take_answer(event);
        release(deliver);
    } else {
        waiting_.push_back({Waiting::For::turn, {event}});
        release(deliver);
    }
}

void SwallowedKeys::finish(const Deliver& deliver) {
    // A key that is still unanswered was used on the composition.
    for (release(deliver); !waiting_.empty(); release(deliver)) {
        waiting_.pop_front();
    }
    last_event_was_press_ = false;
    last_event_was_key_ = false;
}

void SwallowedKeys::take_answer(const SDL_Event& event) {
    const auto awaited = waiting_.empty() ? Waiting::For::turn : waiting_.front().what;
    if (event.type == SDL_TEXTINPUT) {
        // Any other text was picked or made by the key, as a hanja is by its number.
        if (awaited == Waiting::For::commit && composition_ != event.text.text) {
            waiting_.pop_front();
        }
        composition_.clear();
    } else if (event.edit.text[0] != 0 || awaited != Waiting::For::commit) {
        // IBus empties the composition just before it commits, which is no answer yet.
        composition_ = event.edit.text;
        if (awaited == Waiting::For::erasure ||
            (awaited == Waiting::For::composition && !composition_.empty())) {
            waiting_.pop_front();
        }
    }
}

void SwallowedKeys::release(const Deliver& deliver) {
    // With nothing composed, only a letter is of use to the input method.
    while (!waiting_.empty() && waiting_.front().what != Waiting::For::composition &&
           (waiting_.front().what == Waiting::For::turn || composition_.empty())) {
        for (const SDL_Event& event : waiting_.front().events) {
            deliver(event);
        }
        waiting_.pop_front();
    }
}

}  // namespace noripan::platform
