#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "shell/records/cards.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"

namespace noripan::ui {
namespace {

constexpr float history_row_height = 28;

/// As many whole clauses as fit.
void clauses(Ui& ui, Rect room, std::string_view line) {
    const TextStyle style{ui.theme.dim, size::small_text};
    while (ui.paint.width_of(line, style) > room.width &&
           line.find(" · ") != std::string_view::npos) {
        line = line.substr(0, line.rfind(" · "));
    }
    if (ui.paint.width_of(line, style) <= room.width) {
        ui.paint.text(room, line, style);
    }
}

/// An abandoned game's figures would give its board away, so they wait until it cannot come back.
std::string figures_to_show(const ShellPass& pass, const AnyGame* game, const Record& record) {
    const bool may_return =
        record.ending == Ending::abandoned && game->has.secret && can_bring_back(pass.state, game);
    return may_return || record.figures.empty() || !game->has.figures
               ? ""
               : game->describe_figures(pass.ui.language, record.figures);
}

void history_row(const ShellPass& pass, const RecordsView& view, Rect row, int number,
                 const Record& record) {
    Ui& ui = pass.ui;
    const AnyGame* game = view.query.game;
    const bool personal = is_personal(view.chosen_preset().players);
    // Between two people, "won" would not say who did.
    const Ending shown = !personal && record.ending == Ending::won ? Ending::done : record.ending;
    const std::string ending = ui.say(text::endings[static_cast<int>(shown)]);
    const std::string score = text::describe_score(ui.language, record);
    if (list_row(ui, fmt::format("records/row/{}", number), row, trim(ending + ' ' + score))) {
        pass.actions.emplace_back(RequestIo{io::OpenRecord{record.id, view.query.collection}});
    }
    const std::string setup = score.empty() ? describe_setup(ui.language, game, record.setup) : "";
    const std::string figures = figures_to_show(pass, game, record);
    if (score.empty()) {
        ui.report(fmt::format("records/setup/{}", number), row, setup);
    }
    if (!figures.empty()) {
        ui.report(fmt::format("records/figures/{}", number), row, figures);
    }
    // The name of a preset with scores says its setup already.
    std::vector notes{excerpt(record.source, 28),
                      view.chosen_preset().summary.best_score ? "" : setup, figures};
    std::erase(notes, "");
    const std::string whole = fmt::format("{}", fmt::join(notes, " · "));
    if (!whole.empty()) {
        ui.explain(row, whole);
    }

    row = row.inset(size::gap, 0);
    ui.paint.text(row.cut_left(118), local_date_and_time(record.ended_at),
                  {ui.theme.dim, size::small_text});
    ui.paint.text(row.cut_left(score.empty() ? 116 : 42), ending,
                  {personal && record.is_honest_win() ? ui.theme.accent : ui.theme.text});
    ui.paint.text(row.cut_left(score.empty() ? 0 : 74), score, TextStyle{ui.theme.text}.bold());
    icon::play(ui.paint, row.cut_right(14, size::gap).centred(12, 12), ui.theme.dim);
    if (record.assisted()) {
        const float width = button_width(ui, ui.say(text::assisted), size::small_text);
        badge(ui, row.cut_right(width, 4).inset(0, 3), ui.say(text::assisted), ui.theme.warning);
    }
    if (record.figures.contains(paused_figure)) {
        const float width = button_width(ui, ui.say(text::was_paused), size::small_text);
        const Rect place = row.cut_right(width, 4).inset(0, 3);
        badge(ui, place, ui.say(text::was_paused), ui.theme.info);
        ui.report(fmt::format("records/paused/{}", number), place, ui.say(text::was_paused));
    }
    if (is_daily(record.seed)) {
        const Rect sign = row.cut_right(14, 6);
        icon::calendar(ui.paint, sign.centred(14, 14), ui.theme.info);
        ui.explain(sign, ui.say(text::daily_game));
    }
    clauses(ui, row, whole);
}

void history_choices(const ShellPass& pass, const RecordsView& view, Rect row) {
    const PresetRecords& preset = view.chosen_preset();
    const RecordsQuery& query = view.query;
    if (preset.summary.best_score) {
        query_tabs(pass, "records/order", row.cut_right(210, 6), query, &RecordsQuery::order,
                   {"newest", "oldest", "best"}, text::orders);
    } else {
        query_tabs(pass, "records/order", row.cut_right(146, 6), query, &RecordsQuery::order,
                   {"newest", "oldest"}, std::array{text::orders[0], text::orders[1]});
    }
    if (is_personal(preset.players)) {
        query_tabs(pass, "records/filter", row.cut_right(162, 6), query, &RecordsQuery::filter,
                   {"all", "wins", "losses"}, text::filters);
    }
    pass.ui.paint.text(row, pass.ui.say(text::history), TextStyle{pass.ui.theme.text}.bold());
}

void page_turner(const ShellPass& pass, const RecordsView& view, Rect row) {
    Ui& ui = pass.ui;
    const int before = view.query.page * records_per_page;
    const int last = before + static_cast<int>(view.history.size());
    if (button(ui, "records/newer", row.cut_left(90), ui.say(text::previous_page),
               {.enabled = before > 0})) {
        load_records(pass, view.query, view.query.page - 1);
    }
    if (button(ui, "records/older", row.cut_right(90), ui.say(text::next_page),
               {.enabled = last < view.listed})) {
        load_records(pass, view.query, view.query.page + 1);
    }
    ui.paint.text(row, ui.say(text::page_range, before + 1, last, view.listed),
                  TextStyle{ui.theme.dim, size::small_text}.centred());
}

}  // namespace

void history_card(const ShellPass& pass, const RecordsView& view, Column& column, float bottom) {
    Ui& ui = pass.ui;
    card(ui, column, "", [&](Column& body) {
        history_choices(pass, view, body.take(30, 6));
        if (view.history.empty()) {
            paragraph(ui, body, ui.say(text::none_match), {ui.theme.dim, size::small_text});
        }
        for (int number = view.query.page * records_per_page; const Record& record : view.history) {
            history_row(pass, view, body.take(history_row_height), ++number, record);
        }
        if (view.listed > records_per_page) {
            body.y += size::gap;
            page_turner(pass, view, body.take(30));
        }
        body.y = std::max(body.y, bottom - card_gap);
    });
}

}  // namespace noripan::ui
