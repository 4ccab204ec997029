#pragma once

#include <optional>

#include "games/mines/game.hpp"

namespace noripan::mines {

enum class MouseEvent {
    left_down,
    shift_left_down,
    left_up,
    right_down,
    right_up,
    middle_down,
    middle_up,
};

/// Turns button events into moves as tournament programs do: a flag on the press, an opening or a
/// chord on the release. Events that cannot follow each other are ignored.
class Mouse {
public:
    /// Which covered cells look pressed around the pointer.
    enum class Pressing { nothing, cell, neighbourhood };

    /// `face` is what lies under the pointer, if it is on the board.
    std::optional<Touch::Kind> feed(MouseEvent event, std::optional<Face> face);
    Pressing pressing() const;

private:
    /// `spent` is a left button still down after a chord; its release opens nothing.
    enum class Held { none, left, shift_left, right, both, spent };

    std::optional<Touch::Kind> release_left(std::optional<Face> face);

    Held held_ = Held::none;
    bool middle_held_ = false;
};

}  // namespace noripan::mines
