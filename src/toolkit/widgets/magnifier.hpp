#pragma once

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Lets two fingers enlarge a board within its place, and one move it.
class Magnifier {
public:
    /// Returns where the whole board now lies. The caller clips it to `place`.
    Rect update(const Ui& ui, Rect place);

private:
    float zoom_ = 1;
    /// Of the board's top left from that of its place, as a part of that place's width.
    Point shift_;
};

}  // namespace noripan::ui
