#include "games/mines/rules/mouse.hpp"

#include <utility>

namespace noripan::mines {

std::optional<Touch::Kind> Mouse::feed(MouseEvent event, std::optional<Face> face, Clicks& clicks) {
    std::optional<Touch::Kind> touch;
    switch (event) {
    case MouseEvent::moved: break;
    case MouseEvent::left_down: press_left(Held::left); break;
    case MouseEvent::shift_left_down: press_left(Held::shift_left); break;
    case MouseEvent::left_up: touch = release_left(face, clicks); break;
    case MouseEvent::right_down: touch = press_right(face, clicks); break;
    case MouseEvent::right_up: touch = release_right(clicks); break;
    case MouseEvent::middle_down: middle_held_ = true; break;
    case MouseEvent::middle_up:
        middle_held_ = false;
        touch = Touch::Kind::chord;
        break;
    case MouseEvent::marks_toggled: options.question_marks = !options.question_marks; break;
    case MouseEvent::flag_found:
        ++clicks.right;
        touch = face == Face::covered ? std::optional(Touch::Kind::flag) : std::nullopt;
        break;
    }
    if (!face) {
        return std::nullopt;
    }
    clicks.chord += touch == Touch::Kind::chord ? 1 : 0;
    return touch;
}

void Mouse::press_left(Held alone) {
    if (held_ == Held::none) {
        held_ = alone;
    } else if (holds_right()) {
        held_ = held_ == Held::right ? Held::both : Held::both_empty;
    }
}

std::optional<Touch::Kind> Mouse::press_right(std::optional<Face> face, Clicks& clicks) {
    if (held_ != Held::none) {
        held_ = holds_right() || holds_both() ? held_ : Held::both;
        return std::nullopt;
    }
    ++clicks.right;
    const bool marks = face && !is_number(*face);
    held_ = marks ? Held::right : Held::right_empty;
    return marks ? std::optional(options.mark_for(*face)) : std::nullopt;
}

std::optional<Touch::Kind> Mouse::release_left(std::optional<Face> face, Clicks& clicks) {
    if (holds_both()) {
        return release_one_of_both(Held::right, clicks);
    }
    const Held was = std::exchange(held_, holds_right() ? held_ : Held::none);
    const bool chords_number = options.left_chords && face && is_number(*face);
    if (was == Held::shift_left || (was == Held::left && chords_number)) {
        return Touch::Kind::chord;
    }
    clicks.left += was == Held::left ? 1 : 0;
    return was == Held::left ? std::optional(Touch::Kind::open) : std::nullopt;
}

std::optional<Touch::Kind> Mouse::release_right(Clicks& clicks) {
    if (holds_both()) {
        return release_one_of_both(Held::spent, clicks);
    }
    held_ = holds_right() ? Held::none : held_;
    return std::nullopt;
}

std::optional<Touch::Kind> Mouse::release_one_of_both(Held next, Clicks& clicks) {
    clicks.right -= std::exchange(held_, next) == Held::both_empty ? 1 : 0;
    return Touch::Kind::chord;
}

Mouse::Pressing Mouse::pressing() const {
    if (middle_held_ || holds_both() || held_ == Held::shift_left) {
        return Pressing::neighbourhood;
    }
    return held_ == Held::left ? Pressing::cell : Pressing::nothing;
}

}  // namespace noripan::mines
