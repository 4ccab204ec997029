#include "shell/together/lobby.hpp"

#include "shell/stage.hpp"
#include "shell/text/code.hpp"
#include "shell/text/people.hpp"
#include "shell/text/together.hpp"
#include "shell/text/tournament.hpp"
#include "shell/text/window.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ui {
namespace {

using RoomOrder = room::Order::Kind;

std::string note_on(const Ui& ui, const Together& together, const room::Attendee& one) {
    std::string note = one.rank > 0 && !together.is_host
                           ? ui.say(text::rank_and_points, one.rank, one.points)
                           : "";
    for (const auto& [applies, label] :
         {std::pair(one.id == together.own_id && !together.is_host, text::you_mark),
          {one.id == room::host_id && one.name != ui.say(text::host), text::host},
          {one.seat > 0 && together.status.format == room::Format::duel, text::plays_next},
          {one.is_away, text::is_away},
          {together.is_host && !together.status.tournament.empty() && one.rank == 0,
           text::not_a_player},
          {one.is_bot, text::is_bot},
          {one.shares_address, text::same_device}}) {
        note += applies ? (note.empty() ? "" : " · ") + ui.say(label) : "";
    }
    return note;
}

/// Returns the one that is clicked.
const room::Attendee* faces(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    std::vector<const room::Attendee*> shown;
    for (const room::Attendee& one : together.status.people) {
        if (one.id != room::host_id || one.seat > 0 || !together.is_host) {
            shown.push_back(&one);
        }
    }
    const Arrangement places(area, static_cast<int>(shown.size()), 0.95F, 190);
    const room::Attendee* clicked = nullptr;
    for (int place = 0; const room::Attendee* one : shown) {
        Rect rect = places.cell(place++);
        const std::string id = fmt::format("room/person/{}", one->id);
        const Interaction interaction = attendee_control(pass, id, rect, *one);
        const bool is_marked = one->seat > 0 && together.status.format == room::Format::duel;
        ui.paint.fill(
            rect,
            under_pointer(ui, is_marked ? ui.theme.tint(ui.theme.accent) : ui.theme.background,
                          interaction),
            size::card_corner);
        if (is_marked) {
            ui.paint.outline(rect, ui.theme.accent, size::card_corner, 2);
        }
        if (interaction.focused) {
            focus_ring(ui, rect, size::card_corner);
        }
        clicked = interaction.clicked ? one : clicked;

        const std::string note = note_on(ui, together, *one);
        const float text_size = std::clamp(rect.height * 0.15F, size::tiny_text, 22.0F);
        const Rect foot = rect.cut_bottom(rect.height > 70 ? 16 : 0);
        const Rect label = rect.cut_bottom(text_size * 1.4F);
        const float side = std::min(rect.width, rect.height) * 0.86F;
        attendee_face(ui, rect.centred(side, side), *one);
        const bool is_suspect = one->is_bot || one->shares_address;
        ui.paint.text(
            label,
            excerpt(one->name, room::longest_name + 4) + (is_suspect && foot.empty() ? " !" : ""),
            TextStyle{one->is_away ? ui.theme.dim : ui.theme.text, text_size}.bold().centred());
        ui.paint.text(
            foot, foot.empty() ? "" : note,
            TextStyle{is_suspect ? ui.theme.warning : ui.theme.dim, size::tiny_text}.centred());
        ui.report(id + "/note", label, note);
    }
    return clicked;
}

void game_tiles(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    std::vector<const AnyGame*> games(all_games().begin(), all_games().end());
    std::erase_if(games, [](const AnyGame* game) { return game->room == nullptr; });
    const int count = static_cast<int>(games.size()) + 1;
    const float gap = pass.compact ? 6 : 10;
    for (int place = 0; const AnyGame* game : games) {
        const std::string id = fmt::format("room/game/{}", game->id);
        Rect rect = row.column(place++, count, gap);
        const Interaction interaction =
            ui.control(id, rect, ui.say(game->about.name), {WidgetRole::tab, game == status.game});
        ui.paint.fill(rect,
                      under_pointer(ui, mix(game->badge_colour, rgb(0x000000), 0.2F), interaction),
                      size::card_corner);
        if (game == status.game || interaction.focused) {
            ui.paint.outline(rect.inset(-3), interaction.focused ? ui.theme.accent : ui.theme.text,
                             size::card_corner + 3, 3);
        }
        if (interaction.clicked && game != status.game) {
            ask_room(pass, RoomOrder::choose, 0, std::string(game->id));
        }
        const TextStyle name =
            TextStyle{rgb(0xFFFFFF), pass.compact ? size::small_text : size::heading_text}
                .bold()
                .centred();
        rect = rect.inset(4, pass.compact ? 0 : 10);
        ui.paint.text(rect.cut_bottom(pass.compact ? 0 : 20),
                      pass.compact ? "" : ui.say(game->room->note),
                      TextStyle{name.colour, size::small_text}.centred());
        ui.paint.text(rect, ui.say(game->short_name()), name);
    }
    const Rect start = row.column(count - 1, count, gap);
    if (button(ui, "room/start", start, ui.say(text::start_game),
               {.primary = true,
                .enabled = status.obstacle.empty(),
                .text_size = pass.compact ? size::heading_text : size::title_text})) {
        ask_room(pass, RoomOrder::start, 0);
    }
    if (!status.obstacle.empty()) {
        ui.explain(start, status.obstacle);
    }
}

/// Only for someone who has a bot for the room's game.
void bot_button(const ShellPass& pass, Rect& row) {
    const Together& together = pass.state.together;
    const AnyGame* game = together.status.game;
    const bool is_seated = together.bot != nullptr;
    if ((is_seated ||
         (game != nullptr && !pass.state.game_settings[program_file(game->id)].empty())) &&
        row_button(pass, "room/bot", row, is_seated ? text::take_bot_out : text::add_my_bot)) {
        pass.actions.emplace_back(SeatBot{is_seated ? nullptr : game});
    }
}

void tournament_row(const ShellPass& pass, Rect row) {
    const room::RoomStatus& status = pass.state.together.status;
    if (row_button(pass, "room/tournament", row, text::to_tournament, true)) {
        pass.actions.emplace_back(ShowTournament{status.tournament});
    }
    if (row_button(pass, "room/lobby", row, text::to_lobby, false, !status.has_game_on())) {
        ask_room(pass, RoomOrder::lobby);
    }
    pass.ui.paint.text(row, status.heading,
                       TextStyle{pass.ui.theme.accent, size::heading_text}.bold());
}

void for_guest(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    Rect top = area.cut_top(44, pass.spacing());
    round_buttons(pass, top);
    bot_button(pass, top);
    ui.paint.text(top, status.title, TextStyle{ui.theme.text, size::title_text}.bold());
    Rect foot = area.cut_bottom(size::control, size::gap);
    reaction_buttons(pass, foot);
    ui.paint.text(foot, ui.say(text::in_the_room, static_cast<int>(status.people.size())),
                  TextStyle{ui.theme.dim, pass.text_size()}.flush_right());
    message(ui, area.cut_top(48, pass.spacing()),
            {Message::Tone::news, status.tournament.empty()
                                      ? ui.say(text::host_will_start, status.description)
                                      : status.heading});
    faces(pass, area);
}

}  // namespace

void Lobby::heading(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    if (row_button(pass, "room/leave", row, text::close_room)) {
        pass.actions.emplace_back(LeaveRoom{});
    }
    if (status.tournament.empty() && row_button(pass, "room/tournament", row, text::tournament)) {
        pass.actions.emplace_back(ShowTournament{});
    }
    lock_switch(pass, row);
    if (title_) {
        const bool entered = text_field(ui, "room/title", row.cut_left(std::min(row.width, 420.0F)),
                                        ui.say(text::room_title), *title_);
        if (entered || (!ui.editing_text && !ui.focus.just_moved())) {
            ask_room(pass, RoomOrder::title, 0, *std::exchange(title_, std::nullopt));
            ui.focus.return_to_board();
        }
        return;
    }
    const TextStyle style = TextStyle{ui.theme.text, pass.compact ? size::heading_text : 30}.bold();
    ui.paint.text(row.cut_left(std::min(ui.paint.width_of(status.title, style) + 1, row.width - 40),
                               size::gap),
                  status.title, style);
    if (button(ui, "room/rename", row.cut_left(30).centred(30, 30), ui.say(text::room_title),
               {.icon = icon::pencil})) {
        title_ = status.title;
        ui.focus.move_to("room/title");
    }
}

void Lobby::invitation(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    const net::Url& url = together.urls.at(url_ % together.urls.size());
    const std::string link = url.origin() + url.path + '#' + together.status.token;
    surface(ui, area);
    area = area.inset(pass.compact ? size::gap : size::padding);
    const float unit = pass.compact ? 0.68F : 1;
    Rect tools = area.cut_bottom(26, 4);
    const int buttons = together.urls.size() > 1 ? 2 : 1;
    if (button(ui, "room/copy", tools.column(0, buttons, 4),
               ui.say(copied_ == link ? text::link_copied : text::copy_link),
               {.text_size = size::small_text})) {
        ui.host.set_clipboard(copied_ = link);
    }
    url_ += buttons > 1 && button(ui, "room/other-address", tools.column(1, 2, 4),
                                  ui.say(text::other_address), {.text_size = size::small_text})
                ? 1
                : 0;

    const std::string& code = together.status.code;
    const Rect code_place = area.cut_bottom(56 * unit);
    ui.paint.text(code_place, code.substr(0, 3) + ' ' + code.substr(3),
                  TextStyle{ui.theme.warning, 48 * unit}.bold().centred());
    ui.report("room/code", code_place, code);
    const Rect address = area.cut_bottom(32 * unit);
    const std::string typed =
        (url.secure ? url.origin() : url.authority()) + (url.path == "/" ? "" : url.path);
    ui.paint.text(address, typed, TextStyle{ui.theme.text, 24 * unit}.bold().centred());
    ui.report("room/address", address, typed);
    ui.tell("room/code",
            ui.say(text::spoken_room, typed, code.substr(0, 3) + ' ' + code.substr(3)));
    ui.paint.text(
        area.cut_bottom(20), ui.say(text::or_type),
        TextStyle{ui.theme.dim, pass.compact ? size::tiny_text : size::small_text}.centred());
    ui.paint.text(area.cut_top(28 * unit, 4), ui.say(text::scan_to_join),
                  TextStyle{ui.theme.text, pass.compact ? size::small_text : size::heading_text}
                      .bold()
                      .centred());
    const float side = std::min(area.width, area.height - 4);
    qr_code_.draw(ui.paint, area.centred(side, side), link);
    ui.report("room/link", area.centred(side, side), link);
}

void Lobby::choices_row(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    const auto flip = [&](std::string_view id, const Label& label, bool on, RoomOrder kind) {
        // A small window has no room for switches.
        const std::string words = ui.say(label);
        const float width =
            pass.compact ? chip_width(ui, words, "") : ui.paint.width_of(words, {}) + 60;
        const Rect place = row.cut_right(width, 6).centred(width, 30);
        if (pass.compact ? chip(ui, id, place, words, on, "") : toggle(ui, id, place, words, on)) {
            ask_room(pass, kind, on ? 0 : 1);
        }
    };
    flip("room/plays", text::i_play, status.host_plays, RoomOrder::plays);
    if (status.game->has.hint) {
        flip("room/practice", text::practice_room, status.practice, RoomOrder::practice);
    }
    const room::RoomGame& played = *status.game->room;
    if (played.variants.size() < 2) {
        return;
    }
    bool is_a_variant = false;
    for (const room::Variant& variant : played.variants) {
        const bool chosen = played.plan(variant.setup)->setup == status.setup;
        const float width =
            button_width(ui, ui.say(variant.name), pass.text_size()) - (pass.compact ? 6.0F : 0.0F);
        std::string_view name = variant.setup;
        if (button(ui, fmt::format("room/variant/{}", take_word(name)), row.cut_left(width, 4),
                   ui.say(variant.name), {.selected = chosen, .text_size = pass.text_size()})) {
            ask_room(pass, RoomOrder::choose, 0,
                     fmt::format("{} {}", status.game->id, variant.setup));
        }
        is_a_variant |= chosen;
    }
    if (status.game->has_options &&
        button(
            ui, "setup",
            row.cut_left(button_width(ui, ui.say(text::more_games), pass.text_size()), size::gap),
            ui.say(text::more_games), {.selected = !is_a_variant, .text_size = pass.text_size()})) {
        card_.emplace(pass.state, status.game, status.game->read_setup(status.setup), false,
                      [game = status.game](const ShellPass& later, const std::string& setup) {
                          ask_room(later, RoomOrder::choose, 0,
                                   fmt::format("{} {}", game->id, setup));
                      });
    }
    ui.paint.text(row, is_a_variant || pass.compact ? "" : status.description, {ui.theme.dim});
}

void Lobby::waiting_note(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    waiting_since_ = waiting_since_.value_or(ui.now);
    const Instant too_long = *waiting_since_ + std::chrono::seconds(45);
    if (pass.state.together.urls.front().address.is_loopback()) {
        message(ui, area, {Message::Tone::news, ui.say(text::no_network)});
    } else if (ui.now >= too_long) {
        message(ui, area, {Message::Tone::news, ui.say(text::nobody_comes)});
    } else {
        ui.redraw_at(too_long);
    }
}

const room::Attendee* Lobby::for_host(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    heading(pass, area.cut_top(pass.compact ? 32 : 44, pass.compact ? 6 : 12));
    if (status.tournament.empty()) {
        game_tiles(pass, area.cut_bottom(pass.compact ? 44 : 72, 12).inset(3));
        choices_row(pass,
                    area.cut_bottom(pass.compact ? 30 : size::control, pass.compact ? 8 : 12));
    } else {
        tournament_row(pass, area.cut_bottom(44, 12));
    }
    invitation(pass,
               area.cut_left(std::min(area.width * 0.36F, area.height * 0.72F), pass.spacing()));

    Rect top = area.cut_top(pass.compact ? 26 : 40, 4);
    bot_button(pass, top);
    const std::string count =
        status.guests() > 0 ? ui.say(text::have_come, status.guests()) : ui.say(text::nobody_yet);
    const TextStyle style =
        TextStyle{ui.theme.text, pass.compact ? size::heading_text : size::title_text}.bold();
    ui.report("room/count", top, std::to_string(status.guests()));
    ui.paint.text(top.cut_left(ui.paint.width_of(count, style) + 1), count, style);
    if (status.guests() == 0) {
        waiting_note(pass, area.cut_bottom(pass.compact ? 110 : 80));
    } else if (!pass.compact) {
        ui.paint.text(top, ui.say(text::click_a_name),
                      TextStyle{ui.theme.dim, size::small_text}.flush_right());
    }
    return faces(pass, area);
}

const room::Attendee* Lobby::draw(const ShellPass& pass, Rect area) {
    if (!pass.state.together.is_host) {
        for_guest(pass, area);
        return nullptr;
    }
    const bool had_card = card_.has_value();
    const room::Attendee* clicked = nullptr;
    pass.ui.under(had_card, [&] { clicked = for_host(pass, area); });
    SceneOutput unused;
    if (had_card &&
        !card_->draw(pass, area, stage_of(pass.state, current_table(pass.state), unused))) {
        card_.reset();
    }
    pass.ui.screen.unfinished |= had_card != card_.has_value();
    return clicked;
}

}  // namespace noripan::ui
