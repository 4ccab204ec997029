#pragma once

#include <optional>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {

struct MouseOptions {
    /// A plain left click on a number is a chord.
    bool left_chords = false;
    bool question_marks = false;

    /// What marking a covered cell with this face does.
    Touch::Kind mark_for(Face face) const {
        return question_marks && face == Face::flag ? Touch::Kind::question : Touch::Kind::flag;
    }
};

/// Turns button events into moves as tournament programs do: a mark on the press, an opening or a
/// chord on the release. Events that cannot follow each other are ignored.
class Mouse {
public:
    /// Which covered cells look pressed around the pointer.
    enum class Pressing { nothing, cell, neighbourhood };

    MouseOptions options;

    /// `face` is what lies under the pointer, if it is on the board. Adds to `clicks` what the
    /// event counts as, even if its move turns out to do nothing.
    std::optional<Touch::Kind> feed(MouseEvent event, std::optional<Face> face, Clicks& clicks);

    Pressing pressing() const;
    bool idle() const { return held_ == Held::none && !middle_held_; }

private:
    /// `empty` is a right press that marked nothing, which stops counting if it joins a chord.
    /// `spent` is a left button still down after a chord; its release opens nothing.
    enum class Held { none, left, shift_left, right, right_empty, both, both_empty, spent };

    void press_left(Held alone);
    std::optional<Touch::Kind> press_right(std::optional<Face> face, Clicks& clicks);
    std::optional<Touch::Kind> release_left(std::optional<Face> face, Clicks& clicks);
    std::optional<Touch::Kind> release_right(Clicks& clicks);
    std::optional<Touch::Kind> release_one_of_both(Held next, Clicks& clicks);
    bool holds_both() const { return held_ == Held::both || held_ == Held::both_empty; }
    bool holds_right() const { return held_ == Held::right || held_ == Held::right_empty; }

    Held held_ = Held::none;
    bool middle_held_ = false;
};

}  // namespace noripan::mines
