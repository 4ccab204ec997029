#include "base/unicode.hpp"
#include "shell/records/cards.hpp"
#include "shell/text/games.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"

namespace noripan::ui {
namespace {

constexpr float history_row_height = 28;

void history_row(const ShellPass& pass, const RecordsView& view, Column& body, int number,
                 const Record& record) {
    Ui& ui = pass.ui;
    const TextStyle small{ui.theme.dim, size::small_text};
    const RecordsQuery& query = view.query;
    const GameChoice game = query.game;
    const std::string figures = describe_figures(ui.language, game, record.figures);
    Column under{body.x + size::gap, body.y + history_row_height - 3, body.width - 2 * size::gap};
    const std::size_t lines =
        figures.empty() ? 0 : ui.paint.wrap(figures, under.width, small).size();
    Rect row = body.take(history_row_height + small.line_height() * static_cast<float>(lines));
    const bool personal = is_personal(chosen_preset(view).players);
    // Between two people, "won" would not say who did.
    const Ending shown = !personal && record.ending == Ending::won ? Ending::done : record.ending;
    const std::string ending = ui.say(text::endings[static_cast<int>(shown)]);
    const std::string score = text::describe_score(ui.language, record);
    if (list_row(ui, fmt::format("records/row/{}", number), row, trim(ending + ' ' + score))) {
        pass.actions.emplace_back(RequestIo{io::OpenRecord{record.id, query.collection}});
    }
    if (!figures.empty()) {
        paragraph(ui, under, figures, small);
        ui.report(fmt::format("records/figures/{}", number), row, figures);
    }
    row = row.cut_top(history_row_height).inset(size::gap, 0);
    ui.paint.text(row.cut_left(140), local_date_and_time(record.ended_at), {ui.theme.dim});
    ui.paint.text(row.cut_left(90), ending,
                  {personal && record.is_honest_win() ? ui.theme.accent : ui.theme.text});
    icon::play(ui.paint, row.cut_right(14, size::gap).centred(12, 12), ui.theme.dim);
    const auto tag = [&](const Label& label, Colour colour) {
        const float width = button_width(ui, ui.say(label), size::small_text);
        badge(ui, row.cut_right(width, 4).inset(0, 3), ui.say(label), colour);
    };
    if (record.assisted()) {
        tag(text::assisted, ui.theme.warning);
    }
    if (is_daily(record.seed)) {
        tag(text::daily, ui.theme.info);
    }
    if (!record.source.empty()) {
        ui.paint.text(row.cut_right(row.width * 0.6F), excerpt(record.source, 80),
                      small.flush_right());
    }
    if (!score.empty()) {
        ui.paint.text(row, score, {ui.theme.text});
    } else {
        const std::string setup = describe_setup(ui.language, game, record.setup);
        ui.paint.text(row, setup, small);
        ui.report(fmt::format("records/setup/{}", number), row, setup);
    }
}

void history_choices(const ShellPass& pass, const RecordsView& view, Rect row) {
    const PresetRecords& preset = chosen_preset(view);
    const RecordsQuery& query = view.query;
    if (preset.summary.best_score) {
        query_tabs(pass, "records/order", row.cut_right(198, 6), query, &RecordsQuery::order,
                   {"newest", "oldest", "best"}, text::orders);
    } else {
        query_tabs(pass, "records/order", row.cut_right(140, 6), query, &RecordsQuery::order,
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

void history_card(const ShellPass& pass, const RecordsView& view, Column& column) {
    Ui& ui = pass.ui;
    card(ui, column, "", [&](Column& body) {
        history_choices(pass, view, body.take(30, 6));
        if (view.history.empty()) {
            const Label& none =
                view.query.collection == Collection::own ? text::none_played : text::none_imported;
            paragraph(ui, body,
                      ui.say(chosen_preset(view).summary.games > 0 ? text::none_match : none),
                      {ui.theme.dim, size::small_text});
        }
        for (int number = view.query.page * records_per_page; const Record& record : view.history) {
            history_row(pass, view, body, ++number, record);
        }
        if (view.listed > records_per_page) {
            body.y += size::gap;
            page_turner(pass, view, body.take(30));
        }
    });
}

}  // namespace noripan::ui
