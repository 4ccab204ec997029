#include "shell/together/guest_card.hpp"

#include "shell/text/people.hpp"
#include "shell/text/together.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"
#include "toolkit/widgets/text_field.hpp"
#include "tournament/reports.hpp"

namespace noripan::ui {

GuestCard::GuestCard(const GameState& state, const room::Attendee& guest)
    : id_(guest.id), name_(guest.name), rosters_(rosters_of(state)) {
    if (const auto* event = state.tournaments.find(state.together.status.tournament)) {
        std::vector<std::string> names;
        std::ranges::transform(event->players, std::back_inserter(names),
                               &tournament::Entrant::name);
        std::ranges::sort(names);
        rosters_ = {{tournament::title_of(state.settings.language, *event), names}};
    }
    // The list that is in use is the one with most names in the room.
    std::ptrdiff_t most = 0;
    for (int place = 0; const auto& [title, names] : rosters_) {
        const auto here = std::ranges::count_if(state.together.status.people,
                                                [&, &listed = names](const room::Attendee& one) {
                                                    return std::ranges::count(listed, one.name) > 0;
                                                });
        shown_roster_ = here > std::exchange(most, std::max(most, here)) ? place : shown_roster_;
        ++place;
    }
}

bool GuestCard::roster(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const auto& shown = *std::next(rosters_.begin(), shown_roster_);
    Rect top = area.cut_top(28, 6);
    if (rosters_.size() > 1 && row_button(pass, "guest/other-list", top, text::another_list)) {
        shown_roster_ = (shown_roster_ + 1) % static_cast<int>(rosters_.size());
    }
    ui.paint.text(top, ui.say(text::which_pupil, shown.first), {ui.theme.dim, pass.text_size()});
    std::vector<std::string> unclaimed = shown.second;
    for (const room::Attendee& one : pass.state.together.status.people) {
        if (const auto same = std::ranges::find(unclaimed, one.name);
            same != unclaimed.end() && one.id != id_) {
            unclaimed.erase(same);
        }
    }
    bool clicked = false;
    scroll_.column(ui, "scroll/roster", area, [&](Column& column) {
        Rect row;
        for (int place = 0; const std::string& name : unclaimed) {
            row = place % 4 == 0 ? column.take(30, 4) : row;
            if (button(ui, fmt::format("guest/pupil/{}", place + 1), row.column(place % 4, 4, 4),
                       excerpt(name, 12), {.text_size = size::small_text})) {
                name_ = room::name_in_a_room(name);
                clicked = true;
            }
            ++place;
        }
    });
    return clicked;
}

bool GuestCard::draw(const ShellPass& pass, Rect area) {
    using Asked = room::Order::Kind;
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    const room::Attendee* guest = status.find(id_);
    if (guest == nullptr) {
        return false;
    }
    const Rect box = area.centred(500, rosters_.empty() ? 190 : 400);
    bool done = false;
    veil(ui, ui.paint.clip());
    const bool stays = popup(ui, guest->name, box, area, [&] {
        Rect inside = box.inset(20);
        Rect top = inside.cut_top(84, size::gap);
        attendee_face(ui, top.cut_left(84, size::padding), *guest);
        bool renames = text_field(ui, "guest/name", top.centred(top.width, 40),
                                  ui.say(text::person_name), name_);
        Rect row = inside.cut_bottom(40, size::gap);
        renames |= !rosters_.empty() && roster(pass, inside);
        if (row_button(pass, "guest/done", row, text::person_done, true) || renames) {
            if (name_ != guest->name && !looks_blank(name_)) {
                ask_room(pass, Asked::rename, id_, name_);
            }
            done = true;
        }
        if (status.format == room::Format::duel && status.phase == room::Phase::lobby &&
            status.tournament.empty() && row_button(pass, "guest/pick", row, text::pick_to_play)) {
            ask_room(pass, Asked::pick, id_);
            done = true;
        }
        if (id_ != room::host_id && row_button(pass, "guest/remove", row, text::remove_guest)) {
            ask_room(pass, Asked::remove, id_);
            done = true;
        }
    });
    return stays && !done;
}

}  // namespace noripan::ui
