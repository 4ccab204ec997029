#pragma once

namespace noripan::platform {

/// Has SDL hand over X11's own key, button and motion events, each just before its own. The rest
/// are dropped: every raw movement of the pointer, anywhere on the screen, would wake the loop.
/// Call before any window is made, since it empties SDL's queue.
void pass_x11_input();

}  // namespace noripan::platform
