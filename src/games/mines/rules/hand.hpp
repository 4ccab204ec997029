#pragma once

#include "games/mines/rules/mouse.hpp"

namespace noripan::mines {

/// Follows the pointer, in live play and in imported recordings alike, and collects the gesture
/// that goes with the next move.
class Hand {
public:
    Mouse mouse;

    /// `face` is what lies under the pointer. Returns the move that the event attempts, as yet
    /// without its gesture.
    std::optional<Touch> follow(const PointerEvent& event, std::optional<Face> face);
    /// Counts a key as the click that it stands for.
    void count_key(Touch::Kind kind);

    const Gesture& gesture() const { return gesture_; }
    /// Call when a move was accepted.
    void start_gesture() { gesture_ = {}; }

private:
    void note(const PointerEvent& event);

    Gesture gesture_;
};

/// Brings a place that is far off the board to just outside it.
Cell near_board(Cell dot, GridSize board);

}  // namespace noripan::mines
