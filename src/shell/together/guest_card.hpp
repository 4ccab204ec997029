#pragma once

#include <map>

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// What the host can do about someone in the room.
class GuestCard {
public:
    GuestCard(const GameState& state, const room::Attendee& guest);

    /// False once it has closed.
    bool draw(const ShellPass& pass, Rect area);

private:
    /// True when a name is clicked. The lists never leave this window.
    bool roster(const ShellPass& pass, Rect area);

    int id_;
    std::string name_;
    std::map<std::string, std::vector<std::string>> rosters_;
    int shown_roster_ = 0;
    Scroll scroll_;
};

}  // namespace noripan::ui
