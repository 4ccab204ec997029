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

/// What a listener asks of a board, with a letter.
enum class Ask : char32_t { state = 's', neighbours = 'n', line = 'l', board = 'b' };

/// How far the text that is being drawn has come into the tree of meaning.
struct TextTrail {
    /// The last widget with a name, and all of its place.
    std::optional<std::size_t> widget;
    Rect rect;
    /// Its last line, if it is a text.
    Rect line;
    int texts = 0;
    bool silent = false;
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
    /// The tree of meaning is wanted, by a UI map or a screen reader.
    bool maps_widgets = false;
    /// A screen reader is on. Tab then stops at texts too.
    bool listening = false;
    /// The pointer is a finger now.
    bool by_finger = false;
    /// It has been one, so targets are large from now on.
    bool touched = false;

    Screen screen;
    std::optional<Tooltip> tooltip;
    std::optional<Rect> focused_rect;
    /// A text field has the keyboard, so editing keys are not shortcuts.
    bool editing_text = false;
    /// Set while a replay's board is drawn: it can be scrolled, but takes no clicks or keys.
    bool read_only = false;
    /// Set while what lies under a popup is drawn: it takes no input at all.
    bool covered = false;
    /// The id of the group that is being drawn.
    std::string parent;
    TextTrail trail;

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
            event != nullptr && !covered &&
            (!read_only || std::is_same_v<Event, WheelTurned> || std::is_same_v<Event, Dragged>);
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
    /// From window pixels.
    Point in_units(Point pixel) const { return pixel * (1 / paint.scale()); }
    /// Says what a finger can do in a rectangle.
    void offer_finger(Rect rect, FingerUse use);

    /// Enters something in the tree of meaning, and makes it respond to the pointer and a reader.
    Interaction pointer_target(std::string_view id, Rect rect, std::string_view name,
                               Meaning meaning = {});
    /// Makes it respond to the keyboard as well: Tab reaches it, and Enter or Space presses it.
    Interaction control(std::string_view id, Rect rect, std::string_view name,
                        Meaning meaning = {});
    /// For the pointer alone, even while the board is read-only. Keys must do the same job.
    Interaction surface_target(std::string_view id, Rect rect);

    /// Enters something in the Tab order, and says whether it has the keyboard.
    bool takes_focus(std::string_view id, Rect rect);

    // The tree of meaning, and speech. These are in `ui_meaning.cpp`.

    void describe(std::string_view id, Rect rect, std::string_view name, Meaning meaning);
    /// Lists a fact in the UI map, as far as it is on screen. A reader has the painted words.
    void report(std::string_view id, Rect rect, std::string_view text);
    /// While the board has the keyboard, a reader's focus is on the last group, or its cursor.
    void group(std::string_view id, Rect rect, std::string_view name, WidgetRole role,
               const std::function<void()>& body);
    /// Keeps the text that `body` paints from a reader.
    void silently(const std::function<void()>& body);
    /// Enters painted text: as a detail of its control, a further line of a text, or a new text.
    void read_text(Rect rect, std::string_view text, const TextStyle& style);
    /// While the board has the keyboard, a reader's focus is on this widget.
    void put_cursor_on(std::string_view id);
    bool reader_does(ReaderActed::Deed deed, std::string_view id) const;

    /// Call in every pass for as long as it is true. A reader says it once.
    void tell(std::string_view topic, std::string_view text, News::Kind kind = News::Kind::usual);
    /// A reader says it for each call.
    void speak(std::string text);
    bool asks(Ask ask) const;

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
