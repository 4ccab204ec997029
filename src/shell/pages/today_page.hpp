#pragma once

#include "shell/pages/calendar_card.hpp"

namespace noripan::ui {

/// A day's challenges, the calendar, and the games in progress.
class TodayPage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    void challenge_card(const ShellPass& pass, Rect area, const AnyGame* game, std::size_t which,
                        Day day);

    CalendarCard calendar_;
    /// None for today, whichever that is.
    std::optional<Day> chosen_;
    /// The seed whose result is on the clipboard.
    std::string copied_;
};

}  // namespace noripan::ui
