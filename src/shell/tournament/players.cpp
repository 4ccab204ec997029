#include "shell/tournament/players.hpp"

#include <numeric>

#include "shell/text/people.hpp"
#include "shell/text/tournament.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"
#include "tournament/words.hpp"

namespace noripan::ui {
namespace {

void unentered_guests(const ShellPass& pass, const std::vector<const room::Attendee*>& entered,
                      Column& column) {
    Ui& ui = pass.ui;
    const int across = std::max(static_cast<int>(column.width / 150), 1);
    Rect row;
    for (int place = 0; const room::Attendee& one : pass.state.together.status.people) {
        if (one.id == room::host_id || one.has_left || std::ranges::count(entered, &one) > 0) {
            continue;
        }
        if (place == 0) {
            paragraph(ui, column, ui.say(text::not_entered), {ui.theme.warning});
        }
        row = place % across == 0 ? column.take(32, 6) : row;
        if (button(ui, fmt::format("tournament/admit/{}", one.id),
                   row.column(place++ % across, across, 6), one.name, {.sign = icon::plus})) {
            pass.actions.emplace_back(ChangeTournament{tournament::Admit{{one.name, one.face}}});
        }
    }
}

}  // namespace

std::vector<tournament::Entrant> NameEntry::draw(const ShellPass& pass, Rect row,
                                                 const Label& prompt, std::size_t known) {
    bool adds =
        row_button(pass, "tournament/add", row, text::add_entrant, false, !looks_blank(typed_));
    const std::string before = typed_;
    const auto* key = pass.ui.field_event_as<KeyPressed>();
    const bool pastes = key != nullptr && key->key == Key{'v'} && key->modifiers.ctrl;
    adds |= text_field(pass.ui, "tournament/name", row, pass.ui.say(prompt), typed_);
    // The field would make one name of a column of them.
    if (std::string column =
            pastes && typed_ != before ? with_plain_line_ends(pass.ui.host.clipboard()) : "";
        has_several_lines(column)) {
        std::ranges::replace(column, '\n', ',');
        typed_ = before + ',' + column.substr(0, longest_text);
        adds = true;
    }
    std::vector<tournament::Entrant> added;
    const std::string typed = adds ? fold_look_alikes(std::exchange(typed_, {})) : "";
    for (std::string_view rest = typed; !rest.empty();) {
        if (const std::string name = tidy_line(take_until(rest, ',')); !looks_blank(name)) {
            added.push_back({name, some_animal(static_cast<int>(known + added.size()))});
        }
    }
    pass.ui.screen.unfinished |= adds;
    return added;
}

void PlayersTab::player_row(const ShellPass& pass, const tournament::Entrant& player, int number,
                            Rect row, bool is_missing) {
    Ui& ui = pass.ui;
    const std::string id = fmt::format("tournament/player/{}", number + 1);
    surface(ui, row, size::corner);
    row = row.inset(4);
    draw_portrait(ui.paint, row.cut_left(row.height, size::gap), player.face);
    if (renaming_ && renaming_->first == number) {
        if (text_field(ui, "tournament/new-name", row, ui.say(text::person_name),
                       renaming_->second) ||
            (!ui.editing_text && !ui.focus.just_moved())) {
            pass.actions.emplace_back(
                ChangeTournament{tournament::Rename{number, renaming_->second}});
            renaming_.reset();
            ui.focus.return_to_board();
        }
        return;
    }
    if (const auto picked =
            segmented(ui, id, row.cut_right(ui.language == Language::english ? 250 : 160, 4),
                      choices(ui, tournament::presence_names.words, tournament::words::presences),
                      static_cast<int>(player.presence))) {
        pass.actions.emplace_back(ChangeTournament{tournament::SetPresence{
            number, static_cast<tournament::Presence>(*picked), pass.today()}});
    }
    if (button(ui, id + "/rename", row.cut_right(row.height, 4), ui.say(text::rename_player),
               {.icon = icon::pencil})) {
        renaming_.emplace(number, player.name);
        ui.focus.move_to("tournament/new-name");
    }
    const bool is_here = player.presence == tournament::Presence::here;
    if (is_here && is_missing) {
        ui.paint.text(row.cut_bottom(12), ui.say(text::not_in_room),
                      {ui.theme.warning, size::tiny_text});
    }
    ui.paint.text(row, player.name,
                  TextStyle{is_here ? ui.theme.text : ui.theme.dim, size::heading_text}.bold());
    ui.report(id, row, player.name);
}

void PlayersTab::draw(const ShellPass& pass, const tournament::Tournament& event, Rect area) {
    for (tournament::Entrant& late : entry_.draw(
             pass, area.cut_top(size::control, size::gap).cut_left(std::min(area.width, 420.0F)),
             text::latecomer_name, event.players.size())) {
        pass.actions.emplace_back(ChangeTournament{tournament::Admit{std::move(late)}});
    }
    const room::RoomStatus& status = pass.state.together.status;
    const bool is_in_room = status.tournament == event.id;
    const std::vector guests = room::guests_for(event, status);
    std::vector<int> by_name(event.players.size());
    std::iota(by_name.begin(), by_name.end(), 0);
    std::ranges::sort(by_name, {},
                      [&](int player) { return std::string_view(event.players[player].name); });
    area.width -= Scroll::bar_room;
    scroll_.column(pass.ui, "scroll/page", area, [&](Column& column) {
        if (is_in_room) {
            unentered_guests(pass, guests, column);
        }
        const int across =
            std::max(static_cast<int>(column.width /
                                      (pass.ui.language == Language::english ? 440.0F : 320.0F)),
                     1);
        Rect row;
        for (int place = 0; const int player : by_name) {
            row = place % across == 0 ? column.take(40, 4) : row;
            player_row(pass, event.players[player], player,
                       row.column(place++ % across, across, size::gap),
                       is_in_room && (guests[player] == nullptr || guests[player]->is_away));
        }
    });
}

}  // namespace noripan::ui
