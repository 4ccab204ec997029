#pragma once

#include <vector>

#include "base/grid.hpp"
#include "platform/input/composition.hpp"
#include "toolkit/host/input.hpp"

union SDL_Event;

namespace noripan::platform {

/// Turns SDL's events into the program's.
class EventReader {
public:
    /// Appends the event, if it is one that the program uses.
    void read(const SDL_Event& event, Instant now, std::vector<InputEvent>& events);
    /// In pixels to each of the points in which SDL gives the pointer's place.
    float density = 1;
    /// In pixels. SDL gives a finger's place as a part of it.
    GridSize window;

    Composition& composition() { return composition_; }

private:
    /// As of the event being read. SDL's own state runs ahead to the end of its queue.
    Modifiers modifiers_;
    bool after_shortcut_ = false;
    Composition composition_;
};

}  // namespace noripan::platform
