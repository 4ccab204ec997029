#pragma once

#include <array>

#include "base/time.hpp"
#include "shell/frame_log.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::app {

/// Adds up the time that a frame spends in each phase.
class FrameTimer {
public:
    explicit FrameTimer(const Host& host) : host_(host) {}

    /// The time of a phase that runs within another counts only for the inner one.
    template <class Work>
    void measure(ui::Phase phase, const Work& work) {
        const Instant start = host_.now();
        const Instant::duration counted_before = counted_;
        work();
        const Instant::duration own = host_.now() - start - (counted_ - counted_before);
        spent_[static_cast<int>(phase)] += own;
        counted_ += own;
    }

    /// Adds the frame to the log, if it `counts`, and starts the next.
    void end_frame(ui::FrameLog& log, bool counts) {
        for (int phase = 0; counts && phase < ui::phase_count; ++phase) {
            std::vector<float>& times = log.times[phase];
            times.push_back(std::chrono::duration<float, std::milli>(spent_[phase]).count());
            if (times.size() > ui::FrameLog::frames_kept) {
                times.erase(times.begin());
            }
        }
        log.frames += counts ? 1 : 0;
        spent_ = {};
    }

private:
    const Host& host_;
    std::array<Instant::duration, ui::phase_count> spent_{};
    Instant::duration counted_{};
};

}  // namespace noripan::app
