#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// A month, with a mark on each day whose games were played.
class CalendarCard {
public:
    /// Returns the day that is chosen now. None after today can be.
    Day draw(const ShellPass& pass, Rect area, const DailyResults& results, Day chosen);

private:
    Day follow_keys(const ShellPass& pass, Day focused, Day chosen);

    /// From the present one.
    std::chrono::months back_{0};
};

}  // namespace noripan::ui
