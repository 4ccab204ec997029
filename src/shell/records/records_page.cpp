#include "shell/records/records_page.hpp"

#include "shell/pages/pages.hpp"
#include "shell/records/cards.hpp"
#include "shell/text/games.hpp"
#include "shell/text/records.hpp"

namespace noripan::ui {

void RecordsPage::draw(const ShellPass& pass, Column& column) {
    if (!pass.state.records) {
        return;
    }
    const RecordsView& view = *pass.state.records;
    const RecordsQuery& query = view.query;
    column.y += 4;
    Rect top = column.take(size::control, card_gap);
    const bool two_columns = column.width > 1000;
    const Rect collections = top.cut_right(pass.compact ? 150 : 220, size::gap);
    if (const GameChoice tab =
            game_tabs(pass.ui, "records/game", top.inset(0, pass.compact ? 1 : 0), query.game);
        tab.index() != query.game.index()) {
        load_records(pass, {tab, category_in_play(pass.state, tab), query.collection});
    }
    query_tabs(pass, "records/collection", collections.inset(0, pass.compact ? 1 : 0),
               {query.game, query.preset, query.collection}, &RecordsQuery::collection,
               {"own", "library"}, text::collections);
    if (pass.state.import) {
        import_card(pass, *pass.state.import, column);
    }

    Column left{column.x, column.y, two_columns ? 500 : column.width};
    presets_card(pass, view, left);
    setups_card(pass, view, left);
    top_ten_card(pass, view, left);
    const float indent = left.width + card_gap;
    Column right = two_columns ? Column{column.x + indent, column.y, column.width - indent} : left;
    progress_card(pass, view, right);
    history_card(pass, view, right);
    column.y = std::max(left.y, right.y);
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
        if (offer("records/export", ui.say(text::export_csv),
                  {.enabled = query.collection == Collection::own})) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::export_records, pass.today()});
        }
        asking_to_delete_ = offer("records/delete", ui.say(text::delete_records));
        if (offer("records/import", ui.say(text::import_replays),
                  {.primary = query.collection == Collection::library})) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::import_replays});
        }
        return;
    }
    message(ui, area.cut_bottom(size::control, size::gap),
            {Message::Tone::refusal,
             ui.say(text::delete_questions[static_cast<int>(query.collection)])});
    // Cancel covers the place of the button that asked, so that a double click deletes nothing.
    const bool cancelled =
        button(ui, "records/delete/cancel", row.cut_left(pass.compact ? 200 : 260, 6),
               ui.say(text::cancel), {.primary = true});
    const std::string preset = ui.say(category_label(query.game, query.preset));
    const bool one = offer("records/delete/preset", ui.say(text::delete_preset, preset));
    const bool all = offer("records/delete/all", ui.say(text::delete_all));
    if (one || all) {
        pass.actions.emplace_back(RequestIo{io::DeleteRecords{query, all}});
    }
    asking_to_delete_ = !cancelled && !one && !all;
}

}  // namespace noripan::ui
