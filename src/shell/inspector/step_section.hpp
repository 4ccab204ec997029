#pragma once

#include <cstddef>
#include <optional>

#include "base/time.hpp"
#include "shell/inspector/findings.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The controls for stepping through a move, and a step's sentence, pseudocode and working data.
class StepSection {
public:
    /// Follows the keys and, while it plays, the time. That goes on with the panel closed.
    void update(Ui& ui, int count, Viewpoint& viewpoint);
    void draw(Ui& ui, Column& column, const MoveSteps& steps, Viewpoint& viewpoint);

private:
    void controls(Ui& ui, Column& column, const MoveSteps& steps, std::optional<int>& step);
    void step_by(int distance, int count, std::optional<int>& step);
    void toggle_playing(const Ui& ui, int count, std::optional<int>& step);

    /// While it plays, when the step on show was reached.
    std::optional<Instant> reached_at_;
    std::size_t speed_ = 0;
};

}  // namespace noripan::ui
