#pragma once

#include <vector>

#include "shell/frame_log.hpp"
#include "state/action.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ui {

/// What the parts of the shell share during a pass.
struct ShellPass {
    Ui& ui;
    const GameState& state;
    const FrameLog& frame_log;
    std::vector<Action>& actions;
    /// A small window has narrower margins and smaller labels.
    bool compact = false;

    Day today() const { return local_day(ui.host.calendar_time()); }
    float margin() const { return compact ? 8 : 16; }
    float spacing() const { return compact ? 8 : 16; }
    float text_size() const { return compact ? size::small_text : size::body_text; }
};

}  // namespace noripan::ui
