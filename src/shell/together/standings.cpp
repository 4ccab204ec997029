#include "shell/together/standings.hpp"

#include "shell/text/records.hpp"
#include "shell/text/together.hpp"
#include "shell/together/parts.hpp"
#include "shell/together/room_bars.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

/// Only those who have finished get one.
bool has_medal(const room::Attendee& one) {
    return one.finished && one.place > 0 && one.place <= std::ssize(medal_colours);
}

void place_disc(Ui& ui, Rect square, const room::Attendee& one) {
    ui.paint.disc(square.centre(), square.width / 2,
                  has_medal(one) ? medal_colours[one.place - 1] : ui.theme.piece);
    ui.paint.text(
        square, std::to_string(one.place),
        TextStyle{has_medal(one) ? on_medal : ui.theme.text, std::max(square.width * 0.55F, 10.0F)}
            .bold()
            .centred());
}

/// True when the host clicks it.
bool racer_card(const ShellPass& pass, Rect rect, const room::Attendee& one) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    const std::string id = fmt::format("room/person/{}", one.id);
    const Interaction interaction = attendee_control(pass, id, rect, one);
    ui.paint.fill(rect, under_pointer(ui, ui.theme.card, interaction), size::card_corner);
    if (one.id == together.own_id || interaction.focused || (has_medal(one) && one.place == 1) ||
        ui.theme.outlines_cards) {
        const Colour rim = has_medal(one) && !interaction.focused
                               ? medal_colours[one.place - 1]
                               : (one.id == together.own_id || interaction.focused ? ui.theme.accent
                                                                                   : ui.theme.line);
        ui.paint.outline(rect, rim, size::card_corner, 2);
    }
    const int held = seconds_left(pass, together.status_at + Millis(one.held_ms));
    const std::string figure = held > 0 ? ui.say(text::held_short, held)
                                        : (one.seat > 0 ? one.figure : ui.say(text::watching));

    ui.report(id + "/figure", rect, figure);
    ui.report(id + "/place", rect, one.place > 0 ? std::to_string(one.place) : "");

    const bool is_suspect = one.is_bot || one.shares_address;
    const bool has_room_for_why = rect.height >= 70;
    if (is_suspect && has_room_for_why) {
        ui.paint.text({rect.x, rect.y + 2, rect.width - size::gap, 14},
                      ui.say(one.is_bot ? text::is_bot : text::same_device),
                      TextStyle{ui.theme.warning, size::tiny_text}.flush_right());
    }
    const float text_size =
        std::clamp(std::min(rect.height * 0.24F, rect.width * 0.09F), 10.0F, 28.0F);
    rect = rect.inset(std::min(rect.height * 0.12F, size::padding));
    const float side = std::min(rect.height, rect.width * 0.36F);
    const Rect face = rect.cut_left(side, side * 0.18F).centred(side, side);
    attendee_face(ui, face, one,
                  held > 0 ? Feeling::sad : (has_medal(one) ? Feeling::glad : Feeling::calm));
    if (one.place > 0) {
        const float disc = std::max(side * 0.42F, 15.0F);
        place_disc(ui, Rect::around(face.at(0.88F, 0.84F), disc, disc), one);
    }
    const bool has_bar =
        together.status.is_under_way() && !one.finished && one.percent > 0 && rect.height > 44;
    rect = rect.centred(rect.width,
                        std::min(rect.height, text_size * 2.6F + (has_bar ? 10.0F : 0.0F)));
    if (has_bar) {
        progress_bar(ui, rect.cut_bottom(6, 4), static_cast<float>(one.percent) / 100);
    }
    ui.paint.text(
        rect.row(0, 2),
        excerpt(one.name, room::longest_name + 4) + (is_suspect && !has_room_for_why ? " !" : ""),
        TextStyle{one.is_away ? ui.theme.dim : ui.theme.text, text_size}.bold());
    ui.paint.text(rect.row(1, 2), figure,
                  {held > 0 ? ui.theme.bad : (one.finished ? ui.theme.accent : ui.theme.dim),
                   text_size * 0.9F});
    return interaction.clicked;
}

void standings_foot(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    round_buttons(pass, row);
    if (together.finished && row_button(pass, "ending/review", row, text::replay)) {
        pass.actions.emplace_back(StartReplay{});
    }
    rematch_button(pass, row);
    if (together.is_host && together.own_seat() == 0) {
        lock_switch(pass, row);
    }
    if (!together.is_host || together.own_seat() > 0) {
        reaction_buttons(pass, row);
    } else if (together.status.is_under_way()) {
        ui.paint.text(row, together.urls.front().authority() + " · " + together.status.code,
                      {ui.theme.dim, pass.text_size()});
    }
}

}  // namespace

const room::Attendee* standings(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    const room::RoomStatus& status = together.status;
    Rect top = area.cut_top(pass.compact ? 32 : 48, size::gap);
    const TextStyle large = TextStyle{ui.theme.text, pass.compact ? size::heading_text : 30}.bold();
    if (status.phase == room::Phase::playing && status.left_ms > 0) {
        const Rect clock = top.cut_right(110);
        ui.paint.text(clock, time_left(pass), large.flush_right());
        ui.report("room/time", clock, time_left(pass));
    }
    ui.paint.text(top, status.description, large);
    standings_foot(pass, area.cut_bottom(pass.compact ? 32 : 40, size::gap));
    if (status.phase == room::Phase::countdown) {
        const std::string count = std::to_string(
            std::max(seconds_left(pass, together.status_at + Millis(status.left_ms)), 1));
        area = area.centred(area.width, 200);
        ui.paint.text(area.cut_top(50), ui.say(text::get_ready), large.centred());
        ui.paint.text(area, count, TextStyle{ui.theme.accent, 120}.bold().centred());
        ui.report("room/countdown", area, count);
        ui.tell("room/countdown", count);
        return nullptr;
    }
    const std::string said = status.is_under_way() && together.table_has_ended
                                 ? ui.say(text::wait_for_others)
                                 : status.answer;
    if (!said.empty()) {
        message(ui, area.cut_top(size::message, size::gap), {Message::Tone::news, said});
    }
    std::vector<const room::Attendee*> podium;
    std::vector<const room::Attendee*> others;
    for (const room::Attendee& one : status.people) {
        if (one.seat > 0 || (together.is_host && one.id != room::host_id)) {
            (has_medal(one) && podium.size() < medal_colours.size() ? podium : others)
                .push_back(&one);
        }
    }
    const room::Attendee* clicked = nullptr;
    if (!podium.empty()) {
        const Rect row = area.cut_top(
            std::min(area.height * (others.size() > 20 ? 0.18F : 0.3F), 150.0F), card_gap);
        for (int place = 0; const room::Attendee* one : podium) {
            clicked = racer_card(pass,
                                 row.column(place++, std::max(static_cast<int>(podium.size()), 2),
                                            size::gap),
                                 *one)
                          ? one
                          : clicked;
        }
    }
    const Arrangement places(area, static_cast<int>(others.size()), 2.5F, 130);
    for (int place = 0; const room::Attendee* one : others) {
        clicked = racer_card(pass, places.cell(place++), *one) ? one : clicked;
    }
    return clicked;
}

}  // namespace noripan::ui
