#include "shell/code/bot_cards.hpp"

#include "room/duel.hpp"
#include "shell/code/code_page.hpp"
#include "shell/text/code.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

using BotFigure = coding::Kit::Figure;

const coding::Reply* reply_on_show(const GameState& state) {
    const auto& replies = state.workshop.watched->replies;
    const auto found = replies.find(shown_table(state).match->played());
    return found != replies.end() ? &found->second : nullptr;
}

void figure_row(const ShellPass& pass, Rect row, std::string_view id, const Label& label,
                std::optional<double> figure, double most, Colour colour) {
    Ui& ui = pass.ui;
    const BotFigure kind = pass.state.workshop.game->kit->figure;
    const std::string value =
        figure ? fmt::format("{:.{}f}{}", *figure, std::array{1, 2, 0}[static_cast<int>(kind)],
                             kind == BotFigure::wins ? "%" : "")
               : "–";
    ui.report(id, row, value);
    Rect bar = pass.compact ? row.cut_bottom(5) : Rect{};
    ui.paint.text(row.cut_left(82), ui.say(label), {ui.theme.text, size::small_text});
    ui.paint.text(row.cut_right(48, 4), value,
                  TextStyle{ui.theme.text, size::small_text}.bold().flush_right());
    bar = pass.compact ? bar : row.centred(row.width, 10);
    ui.paint.fill(bar, ui.theme.control, 5);
    if (figure > 0) {
        ui.paint.fill(bar.cut_left(std::max(bar.width * static_cast<float>(*figure / most), 10.0F)),
                      colour, 5);
    }
}

void measure_card(const ShellPass& pass, Column& column, const Measures& measures) {
    Ui& ui = pass.ui;
    const AnyGame* game = pass.state.workshop.game;
    const BotFigure kind = game->kit->figure;
    const auto figure_of = [](const coding::Trial& trial) {
        return trial.played > 0 && !trial.fault ? std::optional(trial.figure) : std::nullopt;
    };
    const auto levels = static_cast<double>(game->about.characters.size());
    const auto own = figure_of(measures.trial);
    const auto solver = kind == BotFigure::level ? levels : figure_of(measures.solver);
    const double most =
        kind == BotFigure::wins
            ? 100
            : std::max({own, solver, measures.figure_before, std::optional(1.0)}).value();
    card(ui, column, ui.say(text::measure_titles[static_cast<int>(kind)]), [&](Column& body) {
        figure_row(pass, body.take(24), "code/figure", text::your_bot, own, most, ui.theme.accent);
        figure_row(pass, body.take(24), "code/figure/before", text::last_save,
                   measures.figure_before, most, ui.theme.dim);
        figure_row(pass, body.take(24, 6), "code/figure/solver", text::product, solver, most,
                   ui.theme.warning);
        const coding::Trial& trial = measures.trial;
        const Rect row = body.take(28);
        if (trial.is_whole() || trial.fault) {
            if (button(ui, "code/again", row, ui.say(text::run_again),
                       {.text_size = size::small_text})) {
                pass.actions.emplace_back(RunAgain{});
            }
        } else {
            const std::string count = trial.total > 0
                                          ? ui.say(text::trial_progress, trial.played, trial.total)
                                          : ui.say(text::running_code);
            ui.report("code/progress", row, count);
            ui.paint.text({row.x, row.y, row.width, 20}, count, {ui.theme.dim, size::small_text});
            progress_bar(
                ui, {row.x, row.y + 22, row.width, 5},
                static_cast<float>(trial.played) / static_cast<float>(std::max(trial.total, 1)));
        }
    });
}

void other_uses(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const Workshop& shop = pass.state.workshop;
    const auto offer = [&](std::string_view id, const Label& label,
                           std::initializer_list<Action> actions) {
        if (button(ui, id, column.take(30, 6), ui.say(label), {.text_size = size::small_text})) {
            pass.actions.insert(pass.actions.end(), actions);
        }
    };
    const bool duels = shop.game->has.opponent && shop.game->room != nullptr;
    const std::string setup =
        duels ? shop.game->room->plan(room::usual_duel(shop.game)).value().setup : "";
    if (duels) {
        offer("code/play", text::play_against_it,
              {PlayBot{shop.game, shop.game->read_setup(setup)}});
        offer("code/rival",
              shop.rival.empty() ? text::against_another_bot : text::against_computer_again,
              {shop.rival.empty() ? Action(ChooseFile{FilePurpose::pick_rival}) : PickRival{}});
    }
    if (shop.game->room != nullptr) {
        offer("code/room", text::send_to_room,
              {OpenRoom{shop.game, setup, true}, SeatBot{shop.game}});
    }
    offer("code/put-away", text::use_another_file, {PickProgram{}});
    // For when no editor has come up.
    paragraph(ui, column, pass.state.game_settings[program_file(shop.name())],
              {ui.theme.dim, size::small_text});
    column.y += card_gap;
}

}  // namespace

std::vector<Highlight> marks_of_bot(const GameState& state) {
    std::vector<Highlight> marks;
    if (const coding::Reply* reply = reply_on_show(state)) {
        for (const Cell cell : reply->marks) {
            if (state.workshop.game->kit->markable.contains(cell)) {
                marks.push_back({cell, Highlight::Kind::current});
            }
        }
    }
    return marks;
}

void BotCards::speech(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const coding::BotGame& played = *pass.state.workshop.watched;
    const AnyMatch& match = *shown_table(pass.state).match;
    const coding::Reply* reply = reply_on_show(pass.state);
    const auto number = static_cast<int>(std::distance(
                            played.replies.begin(), played.replies.lower_bound(match.played()))) +
                        1;
    const bool is_at_end = match.played() == match.size();
    const TextStyle dim{ui.theme.dim, size::small_text};
    card(ui, column, "", [&](Column& body) {
        Rect row = body.take(26, 4);
        if (const std::string next = ui.say(text::next_deal);
            button(ui, "code/next", row.cut_right(button_width(ui, next, size::small_text)), next,
                   {.text_size = size::small_text})) {
            pass.actions.emplace_back(WatchDeal{played.number + 1});
        }
        const std::string deal = ui.say(text::numbered_deal, played.number + 1);
        ui.report("code/deal", row, deal);
        ui.paint.text(row, deal, TextStyle{ui.theme.text}.bold());
        // Room for two lines of speech, so that the cards below stay still while it plays.
        const float least = body.y + 80;
        if (pass.state.workshop.awaits_game) {
            ui.paint.text(body.take(least - body.y), ui.say(text::running_code),
                          TextStyle{ui.theme.warning}.bold());
            return;
        }
        if (reply != nullptr) {
            ui.paint.text(
                body.take(18),
                ui.say(reply->says.empty() ? text::numbered_move : text::move_says, number), dim);
            ui.report("code/says", {body.x, body.y, body.width, 18}, reply->says);
            if (!reply->says.empty()) {
                paragraph(ui, body, "“" + reply->says + "”", {ui.theme.text});
            }
            paragraph(ui, body, ui.say(text::bot_plays, excerpt(reply->move, 40)), dim);
        } else if (is_at_end && played.fault) {
            ui.paint.text(
                body.take(18),
                ui.say(text::numbered_move, number) + " · " + excerpt(played.stopped_by, 40), dim);
            fault_text(ui, body, (*played.fault)(ui.language));
        } else {
            paragraph(ui, body, ui.say(is_at_end ? text::bot_is_done : text::bot_waits), dim);
        }
        if (played.slip && !played.fault && match.played() >= played.slip->steps) {
            ui.report("code/slip", {body.x, body.y, body.width, 18}, played.slip->why(ui.language));
            paragraph(ui, body, played.slip->why(ui.language),
                      TextStyle{ui.theme.warning, size::small_text}.bold());
        }
        printed_text(ui, body,
                     reply != nullptr ? reply->printed : (is_at_end ? played.last_printed : ""));
        body.y = std::max(body.y, least);
    });
}

void BotCards::losses(const ShellPass& pass, Column& column, const coding::Trial& trial) {
    Ui& ui = pass.ui;
    card(ui, column, ui.say(text::bad_games, static_cast<int>(trial.losses.size())),
         [&](Column& body) {
             for (const auto& loss :
                  std::span(trial.losses).first(std::min(losses_listed_, trial.losses.size()))) {
                 const std::string why = loss->slip.value().why(ui.language);
                 Rect row = body.take(pass.compact ? 40 : 24).inset(-6, 0);
                 if (list_row(ui, fmt::format("code/loss/{}", loss->number + 1), row, why,
                              loss == pass.state.workshop.watched)) {
                     pass.actions.emplace_back(WatchLoss{loss});
                 }
                 if (loss->fault) {
                     ui.explain(row, why);
                 }
                 row = row.inset(6, 0);
                 ui.paint.text(row.cut_left(34), std::to_string(loss->number + 1),
                               {ui.theme.dim, size::small_text});
                 if (loss->fault) {
                     ui.paint.text(row, why, {ui.theme.bad, size::small_text});
                 } else {
                     centred_paragraph(ui, row, why, {ui.theme.text, size::small_text});
                 }
             }
             if (losses_listed_ < trial.losses.size() &&
                 button(ui, "code/losses/more", body.take(28).inset(0, 1),
                        ui.say(text::more_bad_games), {.text_size = size::small_text})) {
                 losses_listed_ *= 4;
             }
         });
}

void BotCards::results(const ShellPass& pass, Column& column) {
    const Workshop& shop = pass.state.workshop;
    if (const auto found = shop.measures.find(shop.game); found != shop.measures.end()) {
        measure_card(pass, column, found->second);
        if (!found->second.trial.losses.empty()) {
            losses(pass, column, found->second.trial);
        }
    }
    other_uses(pass, column);
}

}  // namespace noripan::ui
