#pragma once

#include <string>
#include <vector>

#include "toolkit/host/input.hpp"

namespace noripan::platform {

/// Sees to it that what an input method composes is committed once, where it was typed.
///
/// When a click, a key or another window interrupts a syllable, IBus commits it some time later, to
/// whatever has the keyboard by then, and Fcitx may drop it. So it is committed here, ahead of the
/// interruption, and the input method's own copy is dropped whenever it comes.
class Composition {
public:
    /// Appends what the program should see of an event.
    void pass(InputEvent event, std::vector<InputEvent>& events);
    /// Gives the syllable up, for when the input method is told to.
    void abandon();
    /// Whether a click has ended a syllable that the input method would go on with. Says so once.
    bool take_clicked_away();

private:
    std::string composing_;
    /// What the input method may still commit, until it composes anew.
    std::string ended_;
    bool clicked_away_ = false;
};

}  // namespace noripan::platform
