#include "platform/input/events.hpp"

#include <memory>
#include <optional>
#include <utility>

#include <SDL.h>

#include "platform/input/held_modifiers.hpp"

namespace noripan::platform {
namespace {

using What = decltype(InputEvent::what);

std::optional<Key> named_key(SDL_Keycode code) {
    switch (code) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::enter;
    case SDLK_SPACE: return Key::space;
    case SDLK_ESCAPE: return Key::escape;
    case SDLK_TAB: return Key::tab;
    case SDLK_BACKSPACE: return Key::backspace;
    case SDLK_DELETE: return Key::erase;
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    case SDLK_PAGEUP: return Key::page_up;
    case SDLK_PAGEDOWN: return Key::page_down;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: return Key{'+'};
    case SDLK_MINUS:
    case SDLK_KP_MINUS: return Key{'-'};
    case SDLK_0:
    case SDLK_KP_0: return Key{'0'};
    case SDLK_F1: return Key::f1;
    case SDLK_F2: return Key::f2;
    case SDLK_F3: return Key::f3;
    case SDLK_F4: return Key::f4;
    case SDLK_F6: return Key::f6;
    case SDLK_F7: return Key::f7;
    case SDLK_F8: return Key::f8;
    case SDLK_F9: return Key::f9;
    case SDLK_F11: return Key::f11;
    case SDLK_F12: return Key::f12;
    default: return std::nullopt;
    }
}

std::optional<Key> key_of(const SDL_Keysym& key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return Key{static_cast<char32_t>(key.sym)};
    }
    // By place, so that shortcuts work on layouts without Latin letters or with shifted digits.
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && key.sym > 0x7F) {
        return Key{static_cast<char32_t>('a' + key.scancode - SDL_SCANCODE_A)};
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
        return Key{static_cast<char32_t>('1' + key.scancode - SDL_SCANCODE_1)};
    }
    return named_key(key.sym);
}

std::optional<Button> button_of(Uint8 button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return Button::left;
    case SDL_BUTTON_RIGHT: return Button::right;
    case SDL_BUTTON_MIDDLE: return Button::middle;
    default: return std::nullopt;
    }
}

std::optional<What> window_event(Uint8 event) {
    switch (event) {
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowChange::needs_paint;
    case SDL_WINDOWEVENT_FOCUS_GAINED: return WindowChange::focus_gained;
    case SDL_WINDOWEVENT_FOCUS_LOST: return WindowChange::focus_lost;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return WindowChange::minimised;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return WindowChange::restored;
    case SDL_WINDOWEVENT_LEAVE: return PointerLeft{};
    default: return std::nullopt;
    }
}

std::optional<What> finger_event(const SDL_TouchFingerEvent& touch, GridSize window) {
    using enum FingerChanged::Phase;
    // A touchpad's fingers move the pointer.
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(touch.touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return std::nullopt;
    }
    const auto phase =
        touch.type == SDL_FINGERDOWN ? down : (touch.type == SDL_FINGERUP ? up : moved);
    return FingerChanged{
        phase,
        touch.fingerId,
        {touch.x * static_cast<float>(window.width), touch.y * static_cast<float>(window.height)}};
}

/// With this hint, for a touch board that poses as a mouse, SDL reports that as a finger too.
bool is_finger_twice(const SDL_Event& event) {
    return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEBUTTONUP &&
           SDL_GetHintBoolean(SDL_HINT_MOUSE_TOUCH_EVENTS, SDL_FALSE) == SDL_TRUE;
}

std::optional<What> translate(const SDL_Event& event, Modifiers held, float density) {
    const auto point_of = [&](int x, int y) {
        return Point{static_cast<float>(x), static_cast<float>(y)} * density;
    };
    switch (event.type) {
    case SDL_MOUSEMOTION: return PointerMoved{point_of(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (const auto button = button_of(event.button.button)) {
            return ButtonChanged{*button, event.type == SDL_MOUSEBUTTONDOWN,
                                 point_of(event.button.x, event.button.y), held};
        }
        return std::nullopt;
    case SDL_MOUSEWHEEL:
        return WheelTurned{held.shift ? Point{event.wheel.preciseY, 0}
                                      : Point{-event.wheel.preciseX, event.wheel.preciseY},
                           held};
    case SDL_KEYDOWN:
        if (const auto key = key_of(event.key.keysym)) {
            return KeyPressed{*key, event.key.repeat != 0, held};
        }
        return std::nullopt;
    case SDL_TEXTINPUT: return TextTyped{event.text.text};
    case SDL_TEXTEDITING: return TextComposed{event.edit.text};
    case SDL_TEXTEDITING_EXT: {
        const std::unique_ptr<char, decltype(&SDL_free)> composed(event.editExt.text, SDL_free);
        return TextComposed{composed.get()};
    }
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
        return event.type == SDL_DROPFILE ? std::optional<What>(FileDropped{dropped.get()})
                                          : std::nullopt;
    }
    case SDL_WINDOWEVENT: return window_event(event.window.event);
    case SDL_QUIT: return WindowChange::close_requested;
    default: return std::nullopt;
    }
}

}  // namespace

void EventReader::read(const SDL_Event& event, Instant now, std::vector<InputEvent>& events) {
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (const auto held = is_key ? event.key.keysym.mod : held_modifiers(event)) {
        modifiers_ = {(*held & KMOD_CTRL) != 0, (*held & KMOD_SHIFT) != 0,
                      (*held & KMOD_LALT) != 0};
    }
    // X11 also sends the digit of Ctrl+2 as text. Ctrl with Alt is AltGr on some systems.
    const bool is_shortcut = event.type == SDL_KEYDOWN && modifiers_.ctrl && !modifiers_.alt &&
                             event.key.keysym.scancode < SDL_SCANCODE_LCTRL;
    if (std::exchange(after_shortcut_, is_shortcut) && event.type == SDL_TEXTINPUT) {
        return;
    }
    const bool is_finger = event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION;
    auto what =
        is_finger ? finger_event(event.tfinger, window) : translate(event, modifiers_, density);
    if (!what || is_finger_twice(event)) {
        return;
    }
    // Of a run of pointer movements only the last matters.
    if (std::holds_alternative<PointerMoved>(*what) && !events.empty() &&
        std::holds_alternative<PointerMoved>(events.back().what)) {
        events.pop_back();
    }
    composition_.pass({std::move(*what), now}, events);
}

}  // namespace noripan::platform
