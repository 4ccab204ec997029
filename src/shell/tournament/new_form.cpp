#include "shell/tournament/new_form.hpp"

#include "room/duel.hpp"
#include "shell/stage.hpp"
#include "shell/text/people.hpp"
#include "shell/text/tournament.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"
#include "tournament/reports.hpp"
#include "tournament/words.hpp"

namespace noripan::ui {

NewTournamentForm::NewTournamentForm(const GameState& state) {
    const Language in = state.settings.language;
    const room::RoomStatus& status = state.together.status;
    if (state.together.is_inside()) {
        Source& here = sources_.emplace_back(Source{"room", text::people_in_room(in)});
        for (const room::Attendee& one : status.people) {
            const bool plays = one.id != room::host_id || status.host_plays;
            here.people.push_back(
                {one.name, one.face,
                 plays ? tournament::Presence::here : tournament::Presence::absent});
        }
    }
    for (const auto& [name, names] : rosters_of(state)) {
        Source& group = sources_.emplace_back(Source{"group/" + name, name});
        for (const std::string& pupil : names) {
            group.people.push_back({pupil, some_animal(static_cast<int>(group.people.size()))});
        }
    }
    if (state.people.all.size() > 1) {
        Source& home = sources_.emplace_back(Source{"people", text::people_here(in)});
        for (const Person& person : state.people.all) {
            home.people.push_back(
                {text::shown_name(in, person.name, state.people.number_of(person)), person.face});
        }
    }
    sources_.push_back({"typed", text::people_typed(in)});
    if (room::is_duel(status.game, status.setup)) {
        choose_game(status.game, status.setup);
    } else {
        const auto duels = [](const AnyGame* game) { return !room::usual_duel(game).empty(); };
        const AnyGame* last = *std::find_if(all_games().rbegin(), all_games().rend(), duels);
        choose_game(last, room::usual_duel(last));
    }
}

void NewTournamentForm::choose_game(const AnyGame* game, std::string_view setup) {
    draft_.game = game;
    draft_.setup = game->room->plan(setup).value().setup;
}

tournament::Tournament NewTournamentForm::draft() const {
    tournament::Tournament event = draft_;
    event.players = sources_[source_].people;
    std::erase_if(event.players, [](const tournament::Entrant& one) {
        return one.presence != tournament::Presence::here;
    });
    return event;
}

void NewTournamentForm::what_side(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    text_field(ui, "tournament/title", column.take(size::control, size::gap),
               ui.say(tournament::words::usual_title, ui.say(draft_.game->about.name)),
               draft_.title);
    std::vector<Choice> games;
    int chosen = 0;
    for (const AnyGame* game : all_games()) {
        if (!room::usual_duel(game).empty()) {
            chosen = game == draft_.game ? static_cast<int>(games.size()) : chosen;
            games.push_back({game->id, ui.say(game->short_name())});
        }
    }
    if (const auto picked =
            segmented(ui, "tournament/of", column.take(40, size::gap), games, chosen)) {
        const AnyGame* game = find_game(games[*picked].name);
        choose_game(game, room::usual_duel(game));
    }
    Rect row = column.take(size::control, size::padding);
    if (draft_.game->has_options && row_button(pass, "setup", row, text::tournament_rules)) {
        card_.emplace(pass.state, draft_.game, draft_.game->read_setup(draft_.setup), true,
                      [this](const ShellPass& /*pass*/, const std::string& setup) {
                          choose_game(draft_.game, setup);
                      });
    }
    ui.paint.text(row, ui.say(draft_.game->room->plan(draft_.setup).value().description),
                  {ui.theme.dim, pass.text_size()});
    for (const auto system :
         {tournament::System::swiss, tournament::System::knockout, tournament::System::league}) {
        const auto index = static_cast<int>(system);
        if (named_tile(ui, fmt::format("tournament/system/{}", tournament::system_names[system]),
                       column.take(pass.compact ? 52 : 64, 6),
                       ui.say(tournament::words::systems[index]), ui.say(text::system_notes[index]),
                       system == draft_.system)) {
            draft_.system = system;
        }
    }
    if (const auto players = static_cast<int>(draft().players.size());
        draft_.system == tournament::System::swiss && players > 2) {
        const int most = tournament::possible_swiss_rounds(players);
        const int before = std::min(
            draft_.swiss_rounds > 0 ? draft_.swiss_rounds : tournament::usual_swiss_rounds(players),
            most);
        int rounds = before;
        stepper(ui, "tournament/rounds", column.take(size::control),
                ui.say(text::so_many_rounds, rounds), rounds, 1, most);
        draft_.swiss_rounds = rounds != before ? rounds : draft_.swiss_rounds;
    }
}

void NewTournamentForm::who_side(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    Rect top = area.cut_top(28, 6);
    const std::string count =
        ui.say(tournament::words::player_count, static_cast<int>(draft().players.size()));
    ui.paint.text(top.cut_right(100), count, TextStyle{ui.theme.accent}.bold().flush_right());
    ui.paint.text(top, ui.say(text::who_plays),
                  TextStyle{ui.theme.text, size::heading_text}.bold());
    std::vector<tournament::Entrant>& people = sources_[source_].people;
    std::ranges::move(entry_.draw(pass, area.cut_bottom(size::control, size::gap),
                                  text::player_name, people.size()),
                      std::back_inserter(people));
    area.width -= Scroll::bar_room;
    who_scroll_.column(ui, "scroll/players", area, [&](Column& column) {
        const int across = std::max(static_cast<int>(column.width / 125), 1);
        Rect row;
        for (int place = 0; sources_.size() > 1 && place < std::ssize(sources_); ++place) {
            const float width = std::min(
                button_width(ui, sources_[place].name, size::small_text) + size::gap, column.width);
            row = width > row.width ? column.take(30, 6) : row;
            if (button(
                    ui, "tournament/from/" + sources_[place].id, row.cut_left(width, 6),
                    sources_[place].name,
                    {.selected = std::cmp_equal(place, source_), .text_size = size::small_text})) {
                source_ = place;
                ui.screen.unfinished = true;
            }
        }
        if (people.empty()) {
            paragraph(ui, column, ui.say(text::no_players_yet), {ui.theme.dim});
        }
        for (int place = 0; tournament::Entrant & one : people) {
            row = place % across == 0 ? column.take(28) : row;
            Rect cell = row.column(place % across, across, 6);
            const bool plays = one.presence == tournament::Presence::here;
            if (check_box(ui, fmt::format("tournament/check/{}", ++place), cell, one.name, plays)) {
                one.presence = plays ? tournament::Presence::absent : tournament::Presence::here;
                ui.screen.unfinished = true;
            }
            cell.cut_left(check_box_room);
            ui.paint.text(cell, one.name, {plays ? ui.theme.text : ui.theme.dim});
        }
    });
}

void NewTournamentForm::draw(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const bool had_card = card_.has_value();
    ui.under(had_card, [&] {
        Rect sides = area;
        const Rect foot = sides.cut_bottom(pass.compact ? 38 : 48, size::gap);
        if (button(ui, "tournament/start", foot.centred(320, foot.height),
                   ui.say(text::draw_and_start),
                   {.primary = true, .text_size = size::heading_text})) {
            pass.actions.emplace_back(StartTournament{draft()});
        }
        for (const int side : {0, 1}) {
            surface(ui, sides.column(side, 2, card_gap));
        }
        what_scroll_.column(ui, "scroll/page", sides.column(0, 2, card_gap).inset(size::padding),
                            [&](Column& column) { what_side(pass, column); });
        who_side(pass, sides.column(1, 2, card_gap).inset(size::padding));
    });
    SceneOutput unused;
    if (had_card &&
        !card_->draw(pass, area, stage_of(pass.state, current_table(pass.state), unused))) {
        card_.reset();
    }
    ui.screen.unfinished |= had_card != card_.has_value();
}

}  // namespace noripan::ui
