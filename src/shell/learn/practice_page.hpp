#pragma once

#include <optional>

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// An exercise: its board, and beside it what the coach has to say.
class PracticePage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    Coaching draw_board(const ShellPass& pass, const Table& table, Rect area);
    void coach(const ShellPass& pass, const Coaching& coaching, Rect area);

    TableId practice_ = 0;
    Cloned<AnyView> view_;
    Scroll scroll_;
    Revision seen_revision_ = 0;
    /// Since when the worker has been at it, and since when the exercise has been solved.
    std::optional<Instant> busy_since_;
    std::optional<Instant> solved_at_;
};

}  // namespace noripan::ui
