#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The way into a room: opening one, or finding one and typing its code.
class DoorPage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    void nearby_rooms(const ShellPass& pass, Rect area);
    void form(const ShellPass& pass, Rect area);

    std::optional<JoinRoom> typed_;
    /// The player has clicked a room or typed an address, so no other is chosen for them.
    bool has_chosen_ = false;
    Scroll scroll_;
};

}  // namespace noripan::ui
