#pragma once

#include <optional>

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Asks before an action that would spend something, whichever button or key it came from.
class Question {
public:
    bool is_open() const { return waiting_.has_value(); }

    /// Call last in a pass. It holds such an action back, and lets it through after a yes.
    void draw(const ShellPass& pass, Rect window);

private:
    std::optional<Action> waiting_;
};

}  // namespace noripan::ui
