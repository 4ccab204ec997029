#pragma once

// toolkit: the Host, painting, text and widgets, on Dear ImGui. It knows no game.

#include <optional>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "toolkit/focus.hpp"
#include "toolkit/host/host.hpp"
#include "toolkit/paint/painter.hpp"
#include "toolkit/screen.hpp"
#include "toolkit/widgets/text_edit.hpp"

namespace noripan::ui {

/// How the player is treating a control.
struct Interaction {
    bool hovered = false;
    bool held = false;
    /// The press that holds it came in this pass.
    bool grabbed = false;
    bool clicked = false;
    bool focused = false;
};

struct Tooltip {
    Rect anchor;
    std::string text;
};

/// Whether it is typing, or a key that edits what was typed.
bool edits_text(const InputEvent& event);

/// What views draw with during one pass. A pass is about at most one input event.
struct Ui {
    Host& host;
    Focus& focus;
    /// Of the field that has the focus.
    TextEdit& edit;
    Painter paint;
    Theme theme;
    Language language = Language::english;
    bool animations = true;
    bool sound = true;
    Instant now;
    const InputEvent* event = nullptr;
    bool maps_widgets = false;

    Screen screen;
    std::optional<Tooltip> tooltip;
    std::optional<Rect> focused_rect;
    /// A text field has the keyboard, so editing keys are not shortcuts.
    bool editing_text = false;
    /// Set while a replay's board is drawn: it can be scrolled, but takes no clicks or keys.
    bool read_only = false;
    /// Set while what lies under a popup is drawn: it takes no input at all.
    bool covered = false;

    template <class Phrase, class... Args>
    std::string say(const Phrase& phrase, const Args&... args) const {
        return phrase(language, args...);
    }

    /// Null for typing while a text field has the focus, so that nothing else can take it too.
    template <class Event>
    const Event* event_as() const {
        return event != nullptr && focus.in_text_field() && edits_text(*event)
                   ? nullptr
                   : field_event_as<Event>();
    }

    /// For the text field that has the focus.
    template <class Event>
    const Event* field_event_as() const {
        const bool heard =
            event != nullptr && !covered && (!read_only || std::is_same_v<Event, WheelTurned>);
        return heard ? std::get_if<Event>(&event->what) : nullptr;
    }

    /// Whether this pass is about a key's press. A held key counts once.
    bool pressed(Key key, Modifiers modifiers = {}) const;
    /// The same, but a held key counts again and again.
    bool pressed_or_repeated(Key key, Modifiers modifiers = {}) const;

    bool any_button_down() const;

    /// For what only looks at a board, and so works in a replay too.
    void even_if_read_only(const std::function<void()>& body);

    /// Draws what a popup may cover.
    void under(bool popup_is_open, const std::function<void()>& body);

    /// For a board with colours of its own.
    void with_theme(const Theme& own, const std::function<void()>& body);

    /// Shows a tooltip while the pointer is on a rectangle.
    void explain(Rect rect, std::string text);

    /// Far outside the window when the pointer is.
    Point pointer() const;

    /// Makes a rectangle respond to the pointer.
    Interaction pointer_target(std::string_view id, Rect rect) const;
    /// The same, even while the board is read-only.
    Interaction scroll_target(std::string_view id, Rect rect) const;
    /// Makes it respond to the keyboard as well: Tab reaches it, and Enter or Space presses it.
    Interaction control(std::string_view id, Rect rect);

    /// Enters something in the Tab order, and says whether it has the keyboard.
    bool takes_focus(std::string_view id, Rect rect);
    /// Lists something in the UI map, as far as it is on screen.
    void report(std::string_view id, Rect rect, std::string_view text);

    /// For what a view times itself. A move has its sound already.
    void play(Sound heard) const;

    /// How far an animation has come, from 0 to 1. Frames keep coming until it is 1.
    float progress(Instant start, Millis duration);
    void redraw_at(Instant moment);
};

/// Fast at first and slow at the end.
constexpr float ease_out(float progress) {
    return 1 - (1 - progress) * (1 - progress);
}

}  // namespace noripan::ui
