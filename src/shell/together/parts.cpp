#include "shell/together/parts.hpp"

#include "room/words.hpp"
#include "shell/text/together.hpp"
#include "shell/text/tournament.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

void ask_room(const ShellPass& pass, room::Order::Kind kind, int number, std::string text) {
    pass.actions.emplace_back(room::Order{kind, number, std::move(text)});
}

bool row_button(const ShellPass& pass, std::string_view id, Rect& row, const Label& label,
                bool primary, bool enabled) {
    return row_button(pass, id, row, pass.ui.say(label), primary, enabled);
}

bool row_button(const ShellPass& pass, std::string_view id, Rect& row, const std::string& words,
                bool primary, bool enabled) {
    const float width =
        button_width(pass.ui, words, pass.text_size()) + (pass.compact ? -2 : size::gap);
    return button(pass.ui, id, row.cut_right(width, 6).centred(width, std::min(row.height, 40.0F)),
                  words, {.primary = primary, .enabled = enabled, .text_size = pass.text_size()});
}

void round_buttons(const ShellPass& pass, Rect& row) {
    using Asked = room::Order::Kind;
    const Together& together = pass.state.together;
    const room::RoomStatus& status = together.status;
    const bool duels =
        status.format == room::Format::duel && status.is_under_way() && together.own_seat() > 0;
    // A guest leaves a duel by way of giving it up, so that it is recorded.
    if (duels && !together.is_cut_off && row_button(pass, "room/resign", row, text::give_up_duel)) {
        ask_room(pass, Asked::resign);
    }
    if (!together.is_host) {
        if ((!duels || together.is_cut_off) &&
            row_button(pass, "room/leave", row, text::leave_room, together.is_closed)) {
            pass.actions.emplace_back(LeaveRoom{});
        }
    } else if (!status.tournament.empty()) {
        if (row_button(pass, "room/tournament", row, text::tournament)) {
            pass.actions.emplace_back(ShowTournament{status.tournament});
        }
    } else if (status.is_under_way()) {
        if (row_button(pass, "room/end", row,
                       status.format == room::Format::draw ? text::reveal_draw : text::end_round)) {
            ask_room(pass, Asked::end);
        }
    } else {
        if (status.format == room::Format::race &&
            row_button(pass, "room/again", row, text::play_again, true, status.obstacle.empty())) {
            ask_room(pass, Asked::start, 0);
        }
        if (row_button(pass, "room/lobby", row, text::to_lobby)) {
            ask_room(pass, Asked::lobby);
        }
    }
}

void lock_switch(const ShellPass& pass, Rect& row) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    const std::string lock = ui.say(text::lock_room);
    if (toggle(ui, "room/lock", row.cut_right(ui.paint.width_of(lock, {}) + 60, size::gap), lock,
               status.locked)) {
        ask_room(pass, room::Order::Kind::lock, status.locked ? 0 : 1);
    }
}

void reaction_buttons(const ShellPass& pass, Rect& row) {
    const float height = std::min(row.height, 30.0F);
    for (int number = 1; const Label& reaction : room::words::reactions) {
        const std::string words = pass.ui.say(reaction);
        const float width = chip_width(pass.ui, words, "");
        if (!pass.state.together.is_closed &&
            chip(pass.ui, fmt::format("room/react/{}", number),
                 row.cut_left(width, 4).centred(width, height), words, false, "")) {
            ask_room(pass, room::Order::Kind::react, number);
        }
        ++number;
    }
}

void attendee_face(Ui& ui, Rect square, const room::Attendee& one, Feeling feeling) {
    draw_portrait(ui.paint, square, one.face, one.says.empty() ? feeling : Feeling::glad);
    if (one.is_away) {
        Colour mist = ui.theme.background;
        mist.alpha = 170;
        ui.paint.disc(square.centre(), square.width / 2 + 1, mist);
    }
    if (!one.says.empty()) {
        const TextStyle style = TextStyle{ui.theme.background, size::small_text}.bold().centred();
        const Rect bubble = Rect::around(
            square.at(0.5F, 0.06F), std::min(ui.paint.width_of(one.says, style), 90.0F) + 14, 22);
        ui.paint.fill(bubble, ui.theme.text, 11);
        ui.paint.text(bubble, one.says, style);
    }
}

int seconds_left(const ShellPass& pass, Instant end) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(end - pass.ui.now);
    if (left.count() <= 0) {
        return 0;
    }
    pass.ui.redraw_at(end - left + std::chrono::seconds(1));
    return static_cast<int>(left.count());
}

std::string time_left(const ShellPass& pass) {
    const Together& together = pass.state.together;
    const int seconds = seconds_left(pass, together.status_at + Millis(together.status.left_ms));
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Arrangement::Arrangement(Rect area, int count, float width_to_height, float tallest) : whole(area) {
    float best = 0;
    for (int across = 1; across <= count; ++across) {
        const int down = (count + across - 1) / across;
        const float height = std::min({area.width / static_cast<float>(across) / width_to_height,
                                       area.height / static_cast<float>(down), tallest});
        if (height >= best) {
            best = height;
            columns = across;
            rows = down;
        }
    }
    whole.height =
        std::min(area.height, std::min(best * 1.25F, tallest) * static_cast<float>(rows));
    whole = whole.centred(
        std::min(area.width, best * width_to_height * 1.5F * static_cast<float>(columns)),
        whole.height);
}

Rect Arrangement::cell(int index) const {
    const float gap = rows > 6 ? 3 : size::gap;
    return whole.row(index / columns, rows, gap).column(index % columns, columns, gap);
}

Interaction attendee_control(const ShellPass& pass, std::string_view id, Rect rect,
                             const room::Attendee& one) {
    if (pass.state.together.is_host) {
        return pass.ui.control(id, rect, one.name);
    }
    pass.ui.report(id, rect, one.name);
    return {};
}

}  // namespace noripan::ui
