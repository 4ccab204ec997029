#pragma once

#include <optional>
#include <vector>

#include "toolkit/host/input.hpp"
#include "toolkit/screen.hpp"

namespace noripan::ui {

/// The side of a target for a finger, in pixels of an ordinary display.
inline constexpr float finger_size = 44;
/// At this scale the lowest bar's controls are that high.
inline constexpr float finger_scale = 1.6F;

/// Turns fingers into the events that views know: a tap into a click, a long press into a right
/// click, and a stroke into `Dragged`.
class Gestures {
public:
    static constexpr Millis long_press_time{450};

    /// A long press that is on its way.
    struct Press {
        Point position;
        Instant since;
    };

    /// `screen` is as the events before this one have left it.
    std::vector<InputEvent> follow(const FingerChanged& change, Instant now, const Screen& screen);
    /// What has come of a finger's resting until now.
    std::vector<InputEvent> wait(Instant now, const Screen& screen);
    std::optional<Press> long_press(const Screen& screen) const;

private:
    /// `spent` is a long press that has had its effect.
    enum class Phase { resting, dragging, sliding, spent };

    struct Finger {
        std::int64_t id = 0;
        Point position;
    };

    std::vector<InputEvent> put_down(Finger finger, Instant now);
    std::vector<InputEvent> move(Finger& finger, Point to, Instant now, const Screen& screen);
    std::vector<InputEvent> lift(Point at, Instant now, const Screen& screen) const;

    /// The first two that are down.
    std::vector<Finger> fingers_;
    Phase phase_ = Phase::spent;
    Press first_;
};

}  // namespace noripan::ui
