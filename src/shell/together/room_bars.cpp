#include "shell/together/room_bars.hpp"

#include "shell/text/together.hpp"
#include "shell/text/window.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"

namespace noripan::ui {
namespace {

/// Null for a spectator, and in a game that is no duel.
const room::Attendee* duel_rival(const Together& together) {
    const bool duels = together.status.format == room::Format::duel && together.own_seat() > 0;
    return duels ? together.status.at_seat(3 - together.own_seat()) : nullptr;
}

/// The one thing about the room that is most worth a glance.
std::string room_note(const ShellPass& pass) {
    const Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    const room::RoomStatus& status = together.status;
    if (together.sent_at && seconds_left(pass, *together.sent_at + Millis(600)) == 0) {
        return ui.say(text::sending_move);
    }
    if (status.format != room::Format::duel && status.is_under_way()) {
        const auto playing = std::ranges::count_if(
            status.people, [](const room::Attendee& one) { return one.seat > 0; });
        const auto done = std::ranges::count_if(status.people, &room::Attendee::finished);
        return ui.say(text::so_many_done, static_cast<int>(done), static_cast<int>(playing)) +
               " · " + time_left(pass);
    }
    if (status.format == room::Format::draw && together.own_seat() > 0) {
        return ui.say(text::own_result, together.self()->figure);
    }
    for (const room::Attendee& one : status.people) {
        if (one.seat > 0 && one.is_away && !together.is_closed) {
            return one.name + ": " + ui.say(text::is_away);
        }
    }
    return together.own_seat() == 0 && !together.is_host ? ui.say(text::watching) : "";
}

void practice_aids(const ShellPass& pass, Rect& bar) {
    const Table& table = current_table(pass.state);
    if (table.game()->has.hint &&
        row_button(pass, "hint", bar, text::hint, false, driver::can_hint(table))) {
        pass.actions.emplace_back(AskHint{});
    }
    const std::string label = pass.ui.say(table.game()->about.analysis_switch);
    const float width = chip_width(pass.ui, label, "");
    if (table.game()->has.analysis &&
        chip(pass.ui, "overlay/analysis", bar.cut_right(width, 6).centred(width, 28), label,
             table.overlays.analysis, "")) {
        pass.actions.emplace_back(SetOverlays{flipped_overlays(pass.state, &Overlays::analysis)});
    }
}

}  // namespace

void room_upper_bar(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    round_buttons(pass, bar);
    const std::string note = room_note(pass);
    const TextStyle style =
        TextStyle{ui.theme.accent, pass.compact ? size::small_text : size::heading_text}.bold();
    const Rect place = bar.cut_right(
        std::min(ui.paint.width_of(note, style) + size::gap, bar.width * 0.6F), size::gap);
    ui.paint.text(place, note, style);
    ui.report("room/note", place, note);
    if (ui.asks(Ask::state)) {
        ui.speak(note);
    }
    if (status.phase == room::Phase::playing && status.left_ms > 0 &&
        seconds_left(pass, pass.state.together.status_at + Millis(status.left_ms)) <= 10) {
        ui.tell("room/time", ui.say(text::ten_seconds_left));
    }
    ui.paint.text(bar,
                  status.description + (status.practice ? " · " + ui.say(text::practice_mark) : ""),
                  TextStyle{ui.theme.text, style.size}.bold());
}

void room_lower_bar(const ShellPass& pass, Rect bar) {
    using Asked = room::Order::Kind;
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    const room::Attendee* rival = together.status.is_under_way() ? duel_rival(together) : nullptr;
    if (rival != nullptr && rival->asks_takeback) {
        if (row_button(pass, "room/takeback/no", bar, text::stay)) {
            ask_room(pass, Asked::allow, 0);
        }
        if (row_button(pass, "room/takeback/yes", bar, text::allow, true)) {
            ask_room(pass, Asked::allow);
        }
        ui.tell("room/takeback", ui.say(text::takeback_question, rival->name));
        ui.paint.text(bar.inset(size::gap, 0), ui.say(text::takeback_question, rival->name),
                      TextStyle{ui.theme.warning}.bold().flush_right());
        return;
    }
    if (rival != nullptr && current_table(pass.state).traits().undo &&
        row_button(pass, "room/takeback", bar,
                   together.self()->asks_takeback ? text::takeback_asked : text::ask_takeback,
                   false, together.self()->can_take_back)) {
        ask_room(pass, Asked::takeback);
    }
    if (current_table(pass.state).is_practice() && !together.table_has_ended) {
        practice_aids(pass, bar);
    }
    reaction_buttons(pass, bar);
    std::string heard;
    const TextStyle style = TextStyle{ui.theme.text, pass.text_size()}.bold();
    for (const room::Attendee& one : together.status.people) {
        const std::string more = heard + "   " + one.name + ": " + one.says;
        heard = !one.says.empty() && ui.paint.width_of(more, style) < bar.width ? more : heard;
    }
    ui.paint.text(bar, heard, style);
    ui.report("room/heard", bar, trim(heard));
    ui.tell("room/heard", trim(heard));
}

void hold_cover(const ShellPass& pass, Rect board) {
    Ui& ui = pass.ui;
    if (const int seconds = seconds_left(pass, pass.state.together.held_until); seconds > 0) {
        veil(ui, board);
        const Rect sign = board.centred(320, 80);
        ui.paint.fill(sign, ui.theme.bad, size::card_corner);
        ui.paint.text(sign, ui.say(text::held_for, seconds),
                      TextStyle{ui.theme.on_colour, 30}.bold().centred());
        ui.report("room/held", sign, std::to_string(seconds));
        ui.tell("room/held", ui.say(text::held_by_mine));
    }
}

void rematch_button(const ShellPass& pass, Rect& row) {
    const Together& together = pass.state.together;
    if (const room::Attendee* rival = duel_rival(together);
        rival != nullptr && !together.is_closed && together.status.tournament.empty()) {
        const bool waits = together.self()->wants_rematch;
        const Label& offer = rival->wants_rematch ? text::rematch_accept : text::rematch;
        if (row_button(pass, "again", row, waits ? text::takeback_asked : offer, true, !waits)) {
            ask_room(pass, room::Order::Kind::rematch);
        }
    }
}

}  // namespace noripan::ui
