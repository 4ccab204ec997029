#pragma once

#include "shell/together/guest_card.hpp"
#include "shell/together/lobby.hpp"

namespace noripan::ui {

/// A room while it has no board for this window.
class RoomPage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    Lobby lobby_;
    std::optional<GuestCard> guest_card_;
    /// Of the last race whose podium was celebrated, and when.
    std::pair<int, Instant> celebrated_;
};

}  // namespace noripan::ui
