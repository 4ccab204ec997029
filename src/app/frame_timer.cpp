#include "app/frame_timer.hpp"

#include <chrono>
#include <vector>

namespace noripan::app {

void FrameTimer::end_frame(ui::FrameLog& log, bool counts) {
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

}  // namespace noripan::app
