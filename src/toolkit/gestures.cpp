#include "toolkit/gestures.hpp"

#include <algorithm>
#include <utility>

namespace noripan::ui {
namespace {

/// How far a finger rolls while it means to stay, in layout units.
constexpr float slip = 9;

/// A tap that just misses a small target still gets it.
Point aimed(Point tap, const Screen& screen) {
    const float least = finger_size * std::max(screen.scale / finger_scale, 1.0F);
    std::optional<Point> nearest;
    for (const Rect target : screen.targets) {
        if (target.contains(tap)) {
            return tap;
        }
        const Rect enlarged =
            target.centred(std::max(target.width, least), std::max(target.height, least));
        if (enlarged.contains(tap) &&
            (!nearest || (target.centre() - tap).length() < (*nearest - tap).length())) {
            nearest = target.centre();
        }
    }
    return screen.finger_use == FingerUse::mark ? tap : nearest.value_or(tap);
}

std::vector<InputEvent> click_of(Button button, Point at, Instant now) {
    return {{PointerMoved{at}, now},
            {ButtonChanged{button, true, at}, now},
            {ButtonChanged{button, false, at}, now},
            {PointerLeft{}, now}};
}

}  // namespace

std::vector<InputEvent> Gestures::follow(const FingerChanged& change, Instant now,
                                         const Screen& screen) {
    auto finger = std::ranges::find(fingers_, change.finger, &Finger::id);
    if (change.phase == FingerChanged::Phase::down) {
        // A finger cannot come down twice, so some lifting was missed.
        fingers_.erase(finger != fingers_.end() ? fingers_.begin() : finger, fingers_.end());
        return put_down({change.finger, change.position}, now);
    }
    if (finger == fingers_.end()) {
        return {};
    }
    if (change.phase == FingerChanged::Phase::moved) {
        return move(*finger, change.position, now, screen);
    }
    fingers_.erase(finger);
    return fingers_.empty() ? lift(change.position, now, screen) : std::vector<InputEvent>();
}

std::vector<InputEvent> Gestures::put_down(Finger finger, Instant now) {
    if (fingers_.empty()) {
        fingers_ = {finger};
        phase_ = Phase::resting;
        first_ = {finger.position, now};
        return {{PointerMoved{finger.position}, now}};
    }
    if (fingers_.size() > 1 || phase_ == Phase::sliding) {
        return {};
    }
    fingers_.push_back(finger);
    phase_ = Phase::dragging;
    return {{PointerLeft{}, now}};
}

std::vector<InputEvent> Gestures::move(Finger& finger, Point to, Instant now,
                                       const Screen& screen) {
    const Point start = first_.position;
    if (phase_ == Phase::spent ||
        (phase_ == Phase::resting && (to - start).length() < slip * screen.scale)) {
        return {};
    }
    std::vector<InputEvent> events;
    if (phase_ == Phase::resting && screen.finger_use == FingerUse::slide) {
        phase_ = Phase::sliding;
        events.push_back({ButtonChanged{Button::left, true, start}, now});
    } else if (phase_ == Phase::resting) {
        phase_ = Phase::dragging;
        events.push_back({PointerLeft{}, now});
    }
    if (phase_ == Phase::sliding) {
        events.push_back({PointerMoved{to}, now});
        return events;
    }
    const auto centre = [&] {
        return (fingers_.front().position + fingers_.back().position) * 0.5F;
    };
    const auto spread = [&] {
        return std::max((fingers_.front().position - fingers_.back().position).length(), slip);
    };
    const auto [centre_before, spread_before] = std::pair(centre(), spread());
    finger.position = to;
    events.push_back(
        {Dragged{start, centre() - centre_before, centre(), spread() / spread_before}, now});
    return events;
}

std::vector<InputEvent> Gestures::lift(Point at, Instant now, const Screen& screen) const {
    if (phase_ == Phase::resting) {
        return click_of(Button::left, aimed(first_.position, screen), now);
    }
    if (phase_ == Phase::sliding) {
        return {{ButtonChanged{Button::left, false, at}, now}, {PointerLeft{}, now}};
    }
    return {};
}

std::optional<Gestures::Press> Gestures::long_press(const Screen& screen) const {
    const bool has_use =
        screen.finger_use == FingerUse::mark || screen.finger_use == FingerUse::explain;
    return phase_ == Phase::resting && !fingers_.empty() && has_use ? std::optional(first_)
                                                                    : std::nullopt;
}

std::vector<InputEvent> Gestures::wait(Instant now, const Screen& screen) {
    if (!long_press(screen) || now < first_.since + long_press_time) {
        return {};
    }
    phase_ = Phase::spent;
    // For a tooltip, the pointer stays where it is until the next touch.
    return screen.finger_use == FingerUse::mark
               ? click_of(Button::right, first_.position, now)
               : std::vector<InputEvent>{{PointerMoved{first_.position}, now}};
}

}  // namespace noripan::ui
