#include "games/omok/table/timed_match.hpp"

namespace noripan::omok {

std::optional<TimeLimit> TimedMatch::time_limit() const {
    return TimeLimit{match.state().clocks.runs_out_at(), omok::Move(Act::run_out_of_time)};
}

Work TimedMatch::work_for(JobId job, const Seed& seed, const Findings& so_far) const {
    constexpr std::array parts{JobKind::hint, JobKind::solution, JobKind::analysis};
    for (const JobKind part : parts) {
        if (std::ranges::count(parts, job.kind) > 0 && so_far[part].is_about(job.position)) {
            return [known = so_far[part].value](const Budget& /*limits*/) { return known; };
        }
    }
    return Played::work_for(job, seed, so_far);
}

}  // namespace noripan::omok
