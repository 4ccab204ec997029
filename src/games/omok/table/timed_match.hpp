#pragma once

#include "games/omok/text/course.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/steps.hpp"
#include "table/typed_match.hpp"

namespace noripan::omok {

/// A game between two sides, which can be lost on time.
class TimedMatch : public Played<Game> {
public:
    using Played::Played;
    Cloned<AnyMatch> clone() const override { return *this; }

    std::optional<TimeLimit> time_limit() const override;
    /// The hint and both overlays are parts of one search, so they share its answer.
    Work work_for(JobId job, const Seed& seed, const Findings& so_far) const override;
};

}  // namespace noripan::omok
