#pragma once

#include <span>
#include <vector>

#include "state/action.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ui {

/// What the parts of the shell share during a pass.
struct ShellPass {
    Ui& ui;
    const GameState& state;
    /// In milliseconds, oldest first.
    std::span<const float> frame_times;
    std::vector<Action>& actions;
    /// A small window has narrower margins, smaller labels and a menu of icons.
    bool compact = false;

    std::string today() const { return local_date(ui.host.calendar_time()); }
    float margin() const { return compact ? 12 : 24; }
    float spacing() const { return compact ? 8 : 16; }
    float text_size() const { return compact ? size::small_text : size::body_text; }
};

}  // namespace noripan::ui
