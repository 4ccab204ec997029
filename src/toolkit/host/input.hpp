#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "base/geometry.hpp"
#include "base/time.hpp"

namespace noripan {

enum class Button { left, right, middle };

/// A letter, digit, plus or minus key has the value of its lower-case character: `Key{'z'}`.
enum class Key : char32_t {
    enter = 0x100,
    space,
    escape,
    tab,
    backspace,
    erase,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    f1,
    f2,
    f3,
    f4,
    f6,
    f7,
    f8,
    f9,
    f11,
    f12,
};

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// Positions are in window pixels.
struct PointerMoved {
    Point position;
};

struct PointerLeft {};

struct ButtonChanged {
    Button button = Button::left;
    bool down = false;
    Point position;
    Modifiers modifiers;
};

/// In notches; positive is up and to the left.
struct WheelTurned {
    Point amount;
    Modifiers modifiers;
};

/// `Gestures` makes pointer events of these, so no view sees one.
struct FingerChanged {
    enum class Phase { down, moved, up };

    Phase phase = Phase::down;
    std::int64_t finger = 0;
    Point position;
};

/// One finger or two have moved what lay at `start`. Two also stretch it around `centre`.
struct Dragged {
    Point start;
    Point by;
    Point centre;
    float stretch = 1;
};

/// What a screen reader does to a widget.
struct ReaderActed {
    enum class Deed { press, mark, focus, fill };

    Deed deed = Deed::press;
    std::string id;
    /// For `fill`.
    std::string text;
};

struct KeyPressed {
    Key key = Key::enter;
    bool repeat = false;
    Modifiers modifiers;
};

struct TextTyped {
    std::string text;
};

/// What an input method is composing now. It replaces what it was composing before.
struct TextComposed {
    std::string text;
};

struct FileDropped {
    std::string path;
};

/// The desktop's answer to a FileQuestion.
struct FileChosen {
    enum class Outcome { chosen, cancelled, no_dialog };

    Outcome outcome = Outcome::no_dialog;
    std::string path;
    /// The name of the FileType that was chosen, from a dialog that does not fit the path to it.
    std::string type;
};

enum class WindowChange {
    needs_paint,
    focus_gained,
    focus_lost,
    minimised,
    restored,
    close_requested
};

struct InputEvent {
    std::variant<PointerMoved, PointerLeft, ButtonChanged, WheelTurned, FingerChanged, Dragged,
                 ReaderActed, KeyPressed, TextTyped, TextComposed, FileDropped, FileChosen,
                 WindowChange>
        what;
    Instant time;
};

}  // namespace noripan
