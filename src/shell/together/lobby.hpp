#pragma once

#include "shell/start/start_card.hpp"
#include "toolkit/widgets/qr_code.hpp"

namespace noripan::ui {

/// A room between two games. The host's is made for a projector.
class Lobby {
public:
    /// Returns the person whom the host has clicked, if any.
    const room::Attendee* draw(const ShellPass& pass, Rect area);

private:
    const room::Attendee* for_host(const ShellPass& pass, Rect area);
    void heading(const ShellPass& pass, Rect row);
    void invitation(const ShellPass& pass, Rect area);
    void choices_row(const ShellPass& pass, Rect row);
    void waiting_note(const ShellPass& pass, Rect area);

    QrCode qr_code_;
    std::size_t url_ = 0;
    std::string copied_;
    /// While it is being typed.
    std::optional<std::string> title_;
    std::optional<StartCard> card_;
    std::optional<Instant> waiting_since_;
};

}  // namespace noripan::ui
