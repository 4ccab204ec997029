#include "games/mines/mouse.hpp"

#include <utility>

namespace noripan::mines {

std::optional<Touch::Kind> Mouse::feed(MouseEvent event, std::optional<Face> face) {
    std::optional<Touch::Kind> touch;
    switch (event) {
    case MouseEvent::left_down:
    case MouseEvent::shift_left_down:
        if (held_ == Held::none) {
            held_ = event == MouseEvent::left_down ? Held::left : Held::shift_left;
        } else if (held_ == Held::right) {
            held_ = Held::both;
        }
        break;
    case MouseEvent::left_up: touch = release_left(face); break;
    case MouseEvent::right_down:
        if (held_ == Held::none) {
            held_ = Held::right;
            if (face && !is_number(*face)) {
                touch = Touch::Kind::flag;
            }
        } else if (held_ != Held::right) {
            held_ = Held::both;
        }
        break;
    case MouseEvent::right_up:
        if (held_ == Held::both) {
            held_ = Held::spent;
            touch = Touch::Kind::chord;
        } else if (held_ == Held::right) {
            held_ = Held::none;
        }
        break;
    case MouseEvent::middle_down: middle_held_ = true; break;
    case MouseEvent::middle_up:
        middle_held_ = false;
        touch = Touch::Kind::chord;
        break;
    }
    return face ? touch : std::nullopt;
}

std::optional<Touch::Kind> Mouse::release_left(std::optional<Face> face) {
    const bool right_stays = held_ == Held::both || held_ == Held::right;
    switch (std::exchange(held_, right_stays ? Held::right : Held::none)) {
    case Held::left: return face && is_number(*face) ? Touch::Kind::chord : Touch::Kind::open;
    case Held::shift_left:
    case Held::both: return Touch::Kind::chord;
    default: return std::nullopt;
    }
}

Mouse::Pressing Mouse::pressing() const {
    if (middle_held_ || held_ == Held::both || held_ == Held::shift_left) {
        return Pressing::neighbourhood;
    }
    return held_ == Held::left ? Pressing::cell : Pressing::nothing;
}

}  // namespace noripan::mines
