#pragma once

#include <optional>

#include <SDL.h>

namespace noripan::platform {

/// Shift, Ctrl, Alt and Super just before one of X11's own key or button events, each as its left
/// key. Nothing for any other event.
std::optional<Uint16> held_modifiers(const SDL_Event& event);

/// SDL learns of a modifier only from a press that the input method lets through, and tells IBus
/// only of the left ones. ibus-hangul claims Ctrl, and would then take Ctrl+V for a letter. From
/// this call on, SDL is told what is held just before it handles each key.
void keep_modifiers_true();

}  // namespace noripan::platform
