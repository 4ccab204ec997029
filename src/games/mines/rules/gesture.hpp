#pragma once

#include <cstdint>
#include <vector>

#include "base/grid.hpp"
#include "base/parse.hpp"
#include "base/time.hpp"

namespace noripan::mines {

/// The pointer's place is kept as if cells were this many pixels wide, as in the ranked programs.
inline constexpr int dots_per_cell = 16;

enum class MouseEvent : std::uint8_t {
    moved,
    left_down,
    shift_left_down,
    left_up,
    right_down,
    right_up,
    middle_down,
    middle_up,
    marks_toggled,
    /// A flag that stood before a recording began.
    flag_found,
};
inline constexpr Names<MouseEvent, 10> mouse_event_names{
    {"mv", "lc", "sc", "lr", "rc", "rr", "mc", "mr", "mt", "pf"}};

struct PointerEvent {
    MouseEvent what = MouseEvent::moved;
    Millis time{0};
    /// From the board's top left.
    Cell dot;

    bool operator==(const PointerEvent&) const = default;
    Cell cell() const {
        return {dot.x < 0 ? -1 : dot.x / dots_per_cell, dot.y < 0 ? -1 : dot.y / dots_per_cell};
    }
};

constexpr Cell middle_dot(Cell cell) {
    return {cell.x * dots_per_cell + dots_per_cell / 2, cell.y * dots_per_cell + dots_per_cell / 2};
}

/// Of each kind. More than any hand makes, and few enough to add up safely.
inline constexpr int max_clicks = 100'000'000;

/// Wasted ones included.
struct Clicks {
    int left = 0;
    int right = 0;
    int chord = 0;

    bool operator==(const Clicks&) const = default;
    int total() const { return left + right + chord; }
};

/// All that the player's hand did since the move before. Times are the game's clock.
struct Gesture {
    Clicks clicks;
    std::vector<PointerEvent> events;

    bool operator==(const Gesture&) const = default;
};

}  // namespace noripan::mines
