#include "shell/together/room_page.hpp"

#include "shell/ending/ending.hpp"
#include "shell/together/standings.hpp"

namespace noripan::ui {

void RoomPage::draw(const ShellPass& pass, Rect area) {
    const room::RoomStatus& status = pass.state.together.status;
    const bool had_card = guest_card_.has_value();
    const room::Attendee* clicked = nullptr;
    pass.ui.under(had_card, [&] {
        clicked =
            status.phase == room::Phase::lobby ? lobby_.draw(pass, area) : standings(pass, area);
    });
    if (status.phase == room::Phase::ended &&
        std::ranges::any_of(status.people, &room::Attendee::finished)) {
        celebrated_ =
            celebrated_.first != status.round ? std::pair(status.round, pass.ui.now) : celebrated_;
        confetti(pass.ui, area, celebrated_.second, 140);
    }
    if (had_card && !guest_card_->draw(pass, area)) {
        guest_card_.reset();
    } else if (clicked != nullptr) {
        guest_card_.emplace(pass.state, *clicked);
    }
    pass.ui.screen.unfinished |= had_card != guest_card_.has_value();
}

}  // namespace noripan::ui
