#include "shell/tournament/tournament_page.hpp"

#include "shell/ending/ending.hpp"
#include "shell/text/tournament.hpp"
#include "shell/text/window.hpp"
#include "shell/together/parts.hpp"
#include "shell/tournament/boards.hpp"
#include "shell/tournament/posters.hpp"
#include "shell/tournament/sharing.hpp"
#include "toolkit/widgets/controls.hpp"
#include "tournament/reports.hpp"
#include "tournament/words.hpp"

namespace noripan::ui {
namespace {

/// The one thing to do next.
void next_step(const ShellPass& pass, const tournament::Tournament& event, Rect& row) {
    const Rect before = row;
    if (event.is_over()) {
        if (row_button(pass, "tournament/share", row, text::copy_picture, true)) {
            copy_tournament_picture(pass, event);
        }
    } else if (const room::Order boards = room::boards_to_start(event, pass.state.together.status);
               boards.number > 0) {
        if (row_button(pass, "tournament/start-games", row,
                       pass.ui.say(text::start_boards, boards.number), true)) {
            pass.actions.emplace_back(boards);
        }
    } else if (row_button(pass, "tournament/next", row, text::next_round, true,
                          event.open_games() == 0)) {
        pass.actions.emplace_back(ChangeTournament{tournament::PairRound{}});
    } else if (event.open_games() > 0) {
        pass.ui.explain(Rect::between(row.at(1, 0), before.at(1, 1)),
                        pass.ui.say(text::results_missing, event.open_games()));
    }
}

}  // namespace

void tournament_bar(const ShellPass& pass, const tournament::Tournament& event, Rect bar) {
    if (row_button(pass, "tournament/return", bar, text::to_tournament)) {
        pass.actions.emplace_back(ShowTournament{event.id});
    }
    pass.ui.paint.text(bar,
                       tournament::title_of(pass.ui.language, event) + " · " +
                           tournament::progress_of(pass.ui.language, event),
                       TextStyle{pass.ui.theme.text, size::heading_text}.bold());
}

void TournamentPage::list(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const Tournaments& tournaments = pass.state.tournaments;
    area = area.centred(std::min(area.width - 4, 1100.0F), area.height - pass.spacing());
    Rect top = area.cut_top(size::control, pass.spacing());
    if (row_button(pass, "back", top, text::back)) {
        if (!form_ || tournaments.all.empty()) {
            pass.actions.emplace_back(GoBack{});
        }
        form_.reset();
        ui.screen.unfinished = true;
        return;
    }
    if (!form_ && tournaments.are_loaded &&
        (tournaments.all.empty() ||
         row_button(pass, "tournament/new", top, text::new_tournament, true))) {
        form_.emplace(pass.state);
        ui.screen.unfinished = true;
    }
    ui.paint.text(top, ui.say(form_ ? text::new_tournament : text::tournament),
                  TextStyle{ui.theme.text, size::title_text}.bold());
    if (form_) {
        form_->draw(pass, area);
        return;
    }
    scroll_.column(ui, "scroll/page", area, [&](Column& column) {
        for (int place = 0; const tournament::Tournament& event : tournaments.all) {
            Rect row = column.take(64, size::gap);
            const std::string title = tournament::title_of(ui.language, event);
            surface(ui, row, size::corner);
            if (list_row(ui, fmt::format("tournament/open/{}", ++place), row, title)) {
                pass.actions.emplace_back(ShowTournament{event.id});
            }
            row = row.inset(size::padding, size::gap);
            badge_icon(ui, row.cut_left(row.height, size::padding), event.game->icon,
                       event.game->badge_colour);
            ui.paint.text(row.row(0, 2), title,
                          TextStyle{ui.theme.text, size::heading_text}.bold());
            ui.paint.text(
                row.row(1, 2),
                tournament::progress_of(ui.language, event) + " · " +
                    ui.say(tournament::words::player_count, static_cast<int>(event.players.size())),
                {event.is_over() ? ui.theme.dim : ui.theme.accent});
        }
    });
}

void TournamentPage::top_bar(const ShellPass& pass, const tournament::Tournament& event, Rect row) {
    Ui& ui = pass.ui;
    const Together& together = pass.state.together;
    if (button(ui, "back",
               row.cut_left(size::control, size::gap).centred(size::control, size::control),
               ui.say(text::back), {.icon = icon::previous})) {
        pass.actions.emplace_back(ShowTournament{});
    }
    menu_is_open_ |=
        button(ui, "menu", row.cut_right(size::control, 6).centred(size::control, size::control),
               ui.say(text::menu), {.icon = icon::more});
    next_step(pass, event, row);
    if (together.status.tournament == event.id) {
        if (row_button(pass, "tournament/room", row,
                       together.table != 0 ? text::my_game : text::show_code)) {
            pass.actions.emplace_back(GoBack{});
        }
    } else if (!event.is_over() && row_button(pass, "tournament/room", row, text::play_on_phones,
                                              false, !together.status.has_game_on())) {
        pass.actions.emplace_back(TakeTournamentToRoom{});
    }
    ui.paint.text(row, tournament::title_of(ui.language, event),
                  TextStyle{ui.theme.text, row.width < 400 ? size::heading_text : 28}.bold());
}

void TournamentPage::tab_bar(const ShellPass& pass, const tournament::Tournament& event, Rect row) {
    Ui& ui = pass.ui;
    const std::array tabs{
        Choice{"games", ui.say(text::games_tab)},
        Choice{"table", ui.say(event.system == tournament::System::knockout ? text::bracket_tab
                                                                            : text::table_tab)},
        Choice{"players", ui.say(text::players_tab)}};
    if (const auto picked = segmented(ui, "tournament/tab", row.cut_right(260, size::gap), tabs,
                                      static_cast<int>(tab_))) {
        tab_ = static_cast<Tab>(*picked);
    }
    const bool turns = tab_ == Tab::games && !event.rounds.empty();
    const auto arrow = [&](std::string_view id, const Label& label, Icon icon, bool enabled) {
        return turns && event.rounds.size() > 1 &&
               button(ui, id, row.cut_left(row.height, 4), ui.say(label),
                      {.enabled = enabled, .icon = icon});
    };
    round_ -= arrow("tournament/earlier", text::earlier_round, icon::previous, round_ > 0) ? 1 : 0;
    round_ +=
        arrow("tournament/later", text::later_round, icon::next, round_ + 1 < event.rounds.size())
            ? 1
            : 0;
    const std::string progress = turns ? tournament::round_name(ui.language, event, round_)
                                       : tournament::progress_of(ui.language, event);
    const TextStyle style = TextStyle{ui.theme.accent, size::heading_text}.bold();
    const Rect place =
        row.cut_left(std::min(ui.paint.width_of(progress, style) + 8, row.width), size::gap);
    ui.paint.text(place, progress, style.centred());
    ui.report("tournament/progress", place, progress);
    const std::string note =
        turns ? ui.say(text::click_winner) : tournament::small_print(ui.language, event);
    if (const TextStyle small{ui.theme.dim, size::small_text};
        tab_ != Tab::players && ui.paint.width_of(note, small) < row.width) {
        ui.paint.text(row, note, small);
    }
}

void TournamentPage::body(const ShellPass& pass, const tournament::Tournament& event, Rect area) {
    Ui& ui = pass.ui;
    const bool has_table = event.system != tournament::System::knockout;
    Poster poster{ui.paint, ui.theme};
    if (tab_ == Tab::players || event.rounds.empty()) {
        players_.draw(pass, event, area);
    } else if (tab_ == Tab::games) {
        if (has_table && area.width > 900 && event.rounds[round_].size() <= 20) {
            write_table(poster, ui.language, event, area.cut_right(area.width * 0.21F, card_gap),
                        false);
        }
        board_cards(pass, event, round_, area, scroll_);
    } else if (has_table) {
        write_table(poster, ui.language, event, area);
    } else {
        write_bracket(poster, event, area, false);
    }
    poster.show(ui);
    if (ended_at_) {
        confetti(ui, area, *ended_at_, 140);
    }
}

void TournamentPage::draw(const ShellPass& pass, Rect area) {
    const tournament::Tournament* event = pass.state.tournaments.shown();
    if (event == nullptr) {
        seen_ = {};
        list(pass, area);
        return;
    }
    const std::tuple now(event->id, event->rounds.size(), event->is_over());
    if (const auto before = std::exchange(seen_, now); before != now) {
        tab_ = event->is_over() ? Tab::table : Tab::games;
        round_ = std::max<std::size_t>(event->rounds.size(), 1) - 1;
        ended_at_ = event->is_over() && std::get<0>(before) == event->id
                        ? std::optional(pass.ui.now)
                        : std::nullopt;
        form_.reset();
        players_ = {};
        scroll_ = {};
    }
    const bool had_menu = menu_is_open_;
    const Rect top = area.cut_top(38, 4);
    pass.ui.under(had_menu, [&] {
        top_bar(pass, *event, top);
        tab_bar(pass, *event, area.cut_top(30, 6));
        body(pass, *event, area);
    });
    menu_is_open_ = had_menu ? tournament_menu(pass, *event, top.at(1, 1)) : menu_is_open_;
    pass.ui.screen.unfinished |= had_menu != menu_is_open_;
}

}  // namespace noripan::ui
