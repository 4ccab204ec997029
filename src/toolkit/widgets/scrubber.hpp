#pragma once

#include <string_view>

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// A track with a knob, for choosing one of the stops from 0 to `last`.
class Scrubber {
public:
    Scrubber(Ui& ui, std::string_view id, Rect rect, int last);

    bool held() const { return interaction_.held; }
    /// The stop under the pointer while it is held, and otherwise the one given.
    int chosen(int stop) const { return held() ? pointed_ : stop; }
    Point place_of(int stop) const;
    void draw(const Ui& ui, int stop) const;

private:
    Interaction interaction_;
    Rect track_;
    float length_;
    int pointed_;
};

}  // namespace noripan::ui
