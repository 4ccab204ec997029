#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"

// The tree of meaning: what each thing on the screen is, whatever it looks like. The UI map and the
// screen readers both read it.

namespace noripan::ui {

enum class WidgetRole { text, button, toggle, tab, field, cell, group, dialog };

struct Meaning {
    WidgetRole role = WidgetRole::button;
    /// Of a toggle, or of the tab that is chosen.
    bool on = false;
    bool enabled = true;
    /// It has a second action, as a cell that takes a flag.
    bool can_be_marked = false;
    /// What a reader says after the name.
    std::string detail;
    /// What the UI map says, where that is not the name. In a field it is the value.
    std::optional<std::string> text;
    /// In a field, counted in characters.
    int caret = 0;
};

struct ShownWidget {
    /// Never translated. The first widget with an id keeps it.
    std::string id;
    /// The part that is on screen, in window pixels. Empty while it is scrolled out of view.
    Rect rect;
    std::string text;
    /// Empty for what only the UI map lists.
    std::string name;
    Meaning meaning;
    /// The id of its group, or empty for the window.
    std::string parent;

    WidgetRole role() const { return meaning.role; }
    bool can_be_pressed() const {
        return meaning.enabled && role() != WidgetRole::text && role() < WidgetRole::group;
    }
};

/// What a screen reader is given after a frame.
struct Reading {
    std::string title;
    /// Each has a name and an id of its own, and comes after its parent.
    std::vector<ShownWidget> widgets;
    /// The id of the one that has the keyboard.
    std::string focus;
    /// To be spoken once. Mostly empty.
    std::string announcement;
};

}  // namespace noripan::ui
