#include "shell/tournament/sharing.hpp"

#include "shell/text/tournament.hpp"
#include "shell/text/window.hpp"
#include "shell/tournament/posters.hpp"
#include "table/game_file.hpp"
#include "toolkit/widgets/popup.hpp"
#include "tournament/reports.hpp"

namespace noripan::ui {
namespace {

void save_as(const ShellPass& pass, std::string_view extension,
             std::function<std::string()> content) {
    pass.actions.emplace_back(SaveDocument{
        {fmt::format("tournament-{}.{}", to_text(pass.today()), extension), std::move(content)}});
}

void note_copied(const ShellPass& pass) {
    pass.actions.emplace_back(SetNotice{Notice{text::table_copied, Notice::Kind::good_news}});
}

void tournament_items(const ShellPass& pass, const tournament::Tournament& event, Column& column) {
    Ui& ui = pass.ui;
    const auto item = [&](std::string_view id, const Label& label, bool enabled = true) {
        return menu_item(ui, column, fmt::format("tournament/{}", id), ui.say(label), "", enabled);
    };
    if (item("copy-picture", text::copy_picture)) {
        copy_tournament_picture(pass, event);
    }
    if (item("copy-text", text::copy_table)) {
        ui.host.set_clipboard(tournament::as_text(ui.language, event, pass.today()));
        note_copied(pass);
    }
    if (item("save-png", text::save_picture)) {
        save_as(pass, "png", picture_of(ui, event).into_png());
    }
    if (item("save-csv", text::save_table)) {
        save_as(pass, "csv", [event] { return tournament::as_csv(event); });
    }
    if (item("save-sgf", text::save_games, tournament::has_sgf(event))) {
        save_as(pass, "sgf", [event, in = ui.language] { return tournament::as_sgf(in, event); });
    }
    menu_rule(ui, column);
    if (item("ladder", text::show_order)) {
        if (const auto draw = read_game_file(event.ladder)) {
            pass.actions.emplace_back(OpenGame{*draw, true});
        }
    }
    if (item("add-round", text::add_round, event.system == tournament::System::swiss)) {
        pass.actions.emplace_back(ChangeTournament{tournament::AddRound{}});
    }
    if (item("take-back", text::take_round_back, !event.rounds.empty())) {
        pass.actions.emplace_back(ChangeTournament{tournament::TakeRoundBack{}});
    }
    if (item("close", event.is_closed ? text::reopen_tournament : text::close_tournament,
             event.is_closed || !event.is_over())) {
        pass.actions.emplace_back(ChangeTournament{tournament::SetClosed{!event.is_closed}});
    }
    if (item("delete", text::delete_tournament)) {
        pass.actions.emplace_back(DeleteTournament{});
    }
}

}  // namespace

void copy_tournament_picture(const ShellPass& pass, const tournament::Tournament& event) {
    Canvas picture = picture_of(pass.ui, event);
    if (pass.ui.host.set_clipboard_picture(picture.image())) {
        note_copied(pass);
    } else {
        save_as(pass, "png", std::move(picture).into_png());
    }
}

bool tournament_menu(const ShellPass& pass, const tournament::Tournament& event, Point corner) {
    constexpr float rim = 6;
    const Rect box{corner.x - 280, corner.y, 280,
                   10 * menu_item_height + menu_rule_height + 2 * rim};
    const std::size_t actions_before = pass.actions.size();
    Column column{box.x + rim, box.y + rim, box.width - 2 * rim};
    return popup(pass.ui, pass.ui.say(text::menu), box, pass.ui.paint.clip(),
                 [&] { tournament_items(pass, event, column); }) &&
           pass.actions.size() == actions_before;
}

}  // namespace noripan::ui
