#pragma once

#include <array>
#include <vector>

namespace noripan::ui {

/// The parts of a turn of the frame loop, in their order.
enum class Phase { input, update, draw, present };
inline constexpr int phase_count = 4;

/// What the frame loop tells the inspector about itself.
struct FrameLog {
    static constexpr int frames_kept = 60;

    /// By phase: the last frames' milliseconds, oldest first.
    std::array<std::vector<float>, phase_count> times;
    /// Not counting those that only show a loop that is held.
    long frames = 0;
    /// For the next frame of such a loop.
    bool move_waits = false;
};

}  // namespace noripan::ui
