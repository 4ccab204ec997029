#pragma once

#include "shell/ending/story.hpp"
#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// Tells how a game ended, and offers what to do next. It is made anew for each game.
class EndingBanner {
public:
    /// Call in every pass, with none while the game is on. `details` offers the panel, and the
    /// answer says whether the player wants it. `stage` is where a win is celebrated.
    bool draw(const ShellPass& pass, const std::optional<Announcement>& announced, Rect stage,
              bool details);

private:
    /// These cut what they need from the right of the row.
    void again_button(const ShellPass& pass, Rect& row, const Story& story, bool roomy) const;
    bool more_buttons(const ShellPass& pass, Rect& row, const Story& story, bool details,
                      bool roomy);

    bool was_playing_ = false;
    /// Only if it happened in view.
    std::optional<Instant> ended_at_;
    bool copied_ = false;
};

}  // namespace noripan::ui
