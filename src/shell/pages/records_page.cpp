#include "shell/pages/records_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shell/pages/pages.hpp"
#include "shell/text/games.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "state/daily.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/plot.hpp"

namespace noripan::ui {
namespace {

constexpr float row_height = 28;

void load(const ShellPass& pass, const RecordsQuery& query) {
    pass.actions.emplace_back(RequestIo{io::LoadRecords{query}});
}

std::size_t preset_index(const RecordsQuery& query) {
    const auto presets = categories_of(query.game);
    return std::ranges::find(presets, query.preset) - presets.begin();
}

/// A name at the left, then figures flush right.
void table_row(Ui& ui, Rect row, GameChoice game, std::string_view name,
               const std::vector<std::string>& figures, const TextStyle& style) {
    row = row.inset(size::gap, 0);
    ui.paint.text(row.cut_left(capabilities_of(game).score == Measure::tries ? 120 : 176), name,
                  style);
    const int shown = about(game).can_be_won ? static_cast<int>(figures.size()) : 1;
    for (int i = 0; i < shown; ++i) {
        ui.paint.text(row.column(i, shown), figures[i], style.flush_right());
    }
}

void summary_table(const ShellPass& pass, const RecordsView& view, Column& body) {
    Ui& ui = pass.ui;
    const GameChoice game = view.query.game;
    const std::optional<Measure> measure = capabilities_of(game).score;
    std::vector headings{ui.say(text::games_played), ui.say(text::wins), ui.say(text::streak),
                         ui.say(text::best_streak)};
    if (measure) {
        headings.push_back(ui.say(text::best_score[static_cast<int>(*measure)]));
    }
    table_row(ui, body.take(22), game, "", headings, {ui.theme.dim, size::small_text});

    for (std::size_t i = 0; i < view.summaries.size(); ++i) {
        const PresetSummary& summary = view.summaries[i];
        std::vector figures{std::to_string(summary.games), std::to_string(summary.wins),
                            std::to_string(summary.streak), std::to_string(summary.best_streak)};
        if (measure) {
            figures.push_back(summary.best_score
                                  ? text::describe_score(ui.language, *measure, *summary.best_score)
                                  : "-");
        }
        const std::string_view preset = categories_of(game)[i];
        const bool chosen = preset == view.query.preset;
        // Categories beyond the presets are many, so they appear once they have been played.
        if (i >= presets_of(game).size() && summary.games == 0 && !chosen) {
            continue;
        }
        const Rect row = body.take(row_height);
        if (list_row(ui, fmt::format("records/preset/{}", preset), row,
                     fmt::format("{}", fmt::join(figures, " | ")), chosen)) {
            load(pass, {game, preset});
        }
        const TextStyle style{summary.games > 0 || chosen ? ui.theme.text : ui.theme.dim};
        table_row(ui, row, game, ui.say(category_label(game, i)), figures,
                  chosen ? style.bold() : style);
    }
    if (about(game).can_be_won) {
        body.y += 6;
        paragraph(ui, body, ui.say(text::honest_only), {ui.theme.dim, size::small_text});
    }
}

void progress(Ui& ui, const RecordsView& view, Column& body) {
    const TextStyle note{ui.theme.dim, size::small_text};
    if (view.progress.size() < 2 || view.summaries[preset_index(view.query)].wins == 0) {
        paragraph(ui, body, ui.say(text::nothing_to_plot), note);
        return;
    }
    const std::optional<Measure> measure = capabilities_of(view.query.game).score;
    line_plot(ui, "records/plot", body.take(110, 4), view.progress, [&](std::int64_t value) {
        return measure ? text::describe_score(ui.language, *measure, value)
                       : fmt::format("{}%", value);
    });
    paragraph(ui, body, ui.say(measure ? text::latest_wins : text::win_rate), note);
}

void history_row(const ShellPass& pass, Column& body, int number, const Record& record) {
    Ui& ui = pass.ui;
    const TextStyle small{ui.theme.dim, size::small_text};
    const GameChoice game = pass.state.records->query.game;
    const std::string figures = describe_figures(ui.language, game, record.figures);
    Column under{body.x + size::gap, body.y + row_height - 3, body.width - 2 * size::gap};
    const std::size_t lines =
        figures.empty() ? 0 : ui.paint.wrap(figures, under.width, small).size();
    Rect row = body.take(row_height + small.line_height() * static_cast<float>(lines));
    const std::string ending = ui.say(text::endings[static_cast<int>(record.ending)]);
    const std::string score = text::describe_score(ui.language, record);
    if (list_row(ui, fmt::format("records/row/{}", number), row, trim(ending + ' ' + score))) {
        pass.actions.emplace_back(RequestIo{io::OpenRecord{record.id}});
    }
    if (!figures.empty()) {
        paragraph(ui, under, figures, small);
        ui.report(fmt::format("records/figures/{}", number), row, figures);
    }
    row = row.cut_top(row_height).inset(size::gap, 0);
    ui.paint.text(row.cut_left(152), local_date_and_time(record.ended_at), {ui.theme.dim});
    ui.paint.text(row.cut_left(90), ending,
                  {record.is_honest_win() ? ui.theme.accent : ui.theme.text});
    icon::play(ui.paint, row.cut_right(14, size::gap).centred(12, 12), ui.theme.dim);
    const auto tag = [&](const Label& label, Colour colour) {
        const float width = button_width(ui, ui.say(label), size::small_text);
        badge(ui, row.cut_right(width, 4).inset(0, 3), ui.say(label), colour);
    };
    if (record.assisted) {
        tag(text::assisted, ui.theme.warning);
    }
    if (is_daily(record.seed)) {
        tag(text::daily, ui.theme.info);
    }
    if (!score.empty()) {
        ui.paint.text(row, score, {ui.theme.text});
    } else {
        const std::string setup = describe_setup(ui.language, game, record.setup);
        ui.paint.text(row, setup, small);
        ui.report(fmt::format("records/setup/{}", number), row, setup);
    }
}

void history(const ShellPass& pass, const RecordsView& view, Column& body) {
    Ui& ui = pass.ui;
    if (view.history.empty()) {
        paragraph(ui, body, ui.say(text::no_games), {ui.theme.dim, size::small_text});
    }
    const RecordsQuery& query = view.query;
    const int before = query.page * records_per_page;
    int number = before;
    for (const Record& record : view.history) {
        history_row(pass, body, ++number, record);
    }
    const int total = view.summaries[preset_index(query)].games;
    if (total <= records_per_page) {
        return;
    }
    body.y += size::gap;
    Rect row = body.take(30);
    if (button(ui, "records/newer", row.cut_left(90), ui.say(text::newer),
               {.enabled = before > 0})) {
        load(pass, {query.game, query.preset, query.page - 1});
    }
    if (button(ui, "records/older", row.cut_right(90), ui.say(text::older),
               {.enabled = number < total})) {
        load(pass, {query.game, query.preset, query.page + 1});
    }
    ui.paint.text(row, ui.say(text::page_range, before + 1, number, total),
                  TextStyle{ui.theme.dim, size::small_text}.centred());
}

}  // namespace

void RecordsPage::draw(const ShellPass& pass, Column& column) {
    if (!pass.state.records) {
        return;
    }
    Ui& ui = pass.ui;
    const RecordsView& view = *pass.state.records;
    const GameChoice game = view.query.game;
    column.y += 4;
    if (const GameChoice tab =
            game_tabs(ui, "records/game", column.take(size::control, card_gap), game);
        tab.index() != game.index()) {
        load(pass, {tab, category_in_play(pass.state, tab)});
    }
    const std::string preset = ui.say(category_label(game, preset_index(view.query)));
    card(ui, column, "", [&](Column& body) { summary_table(pass, view, body); });
    if (about(game).can_be_won) {
        card(ui, column, ui.say(text::progress, preset),
             [&](Column& body) { progress(ui, view, body); });
    }
    card(ui, column, ui.say(text::history, preset),
         [&](Column& body) { history(pass, view, body); });
}

void RecordsPage::footer(const ShellPass& pass, Rect& area) {
    if (!pass.state.records) {
        return;
    }
    Ui& ui = pass.ui;
    const RecordsQuery& query = pass.state.records->query;
    Rect row = area.cut_bottom(size::control, size::gap);
    const auto offer = [&](std::string_view id, const std::string& label, ButtonLook look = {}) {
        look.text_size = pass.text_size();
        return button(ui, id, row.cut_left(button_width(ui, label, look.text_size) + size::gap, 6),
                      label, look);
    };
    if (!asking_to_delete_) {
        if (offer("records/export", ui.say(text::export_csv))) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::export_records, pass.today()});
        }
        asking_to_delete_ = offer("records/delete", ui.say(text::delete_records));
        return;
    }
    message(ui, area.cut_bottom(size::control, size::gap),
            {Message::Tone::refusal, ui.say(text::delete_question)});
    // Cancel covers the place of the button that asked, so that a double click deletes nothing.
    const bool cancelled =
        button(ui, "records/delete/cancel", row.cut_left(pass.compact ? 200 : 260, 6),
               ui.say(text::cancel), {.primary = true});
    const std::string preset = ui.say(category_label(query.game, preset_index(query)));
    const bool one = offer("records/delete/preset", ui.say(text::delete_preset, preset));
    const bool all = offer("records/delete/all", ui.say(text::delete_all));
    if (one || all) {
        pass.actions.emplace_back(RequestIo{io::DeleteRecords{query, all}});
    }
    asking_to_delete_ = !cancelled && !one && !all;
}

}  // namespace noripan::ui
