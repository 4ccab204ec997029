#include "shell/records/records_page.hpp"

#include "shell/pages/pages.hpp"
#include "shell/records/cards.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/records.hpp"

namespace noripan::ui {
namespace {

void tabs(const ShellPass& pass, const RecordsView& view, Rect row) {
    const RecordsQuery& query = view.query;
    row = row.inset(0, pass.compact ? 1 : 0);
    const bool has_library = view.has_any[1] || query.collection == Collection::library;
    const Rect collections =
        has_library ? row.cut_right(pass.compact ? 150 : 220, size::gap) : Rect{};
    if (const AnyGame* tab = game_tabs(pass.ui, "records/game", row, query.game);
        tab != query.game) {
        load_records(pass, {tab, record_category(front_table(pass.state, tab)), query.collection});
    }
    if (has_library) {
        query_tabs(pass, "records/collection", collections,
                   {query.game, query.preset, query.collection}, &RecordsQuery::collection,
                   {"own", "library"}, text::collections);
    }
}

/// Stands in for all the cards of a game that has no records.
void invitation(const ShellPass& pass, const RecordsQuery& query, Rect area) {
    Ui& ui = pass.ui;
    const bool own = query.collection == Collection::own;
    surface(ui, area);
    const float side = std::min(area.height * 0.3F, 150.0F);
    area = area.centred(std::min(area.width - 40, 460.0F), side + 130);
    badge_icon(ui, area.cut_top(side).centred(side, side), query.game->icon,
               query.game->badge_colour);
    const Rect words = area.cut_top(82);
    const bool was_guest =
        std::ranges::count(pass.state.people.head_to_head, query.game, &HeadToHead::game) > 0;
    const std::string said =
        ui.say(own ? (was_guest ? text::none_of_own : text::none_played) : text::none_imported);
    centred_paragraph(ui, words, said, TextStyle{ui.theme.text, size::heading_text}.centred());
    ui.report("records/empty", words, said);
    if (own && button(ui, "records/play", area.centred(220, area.height), ui.say(text::play_a_game),
                      {.primary = true})) {
        pass.actions.emplace_back(ChooseGame{query.game});
    }
}

void cards(const ShellPass& pass, const RecordsView& view, Column& column, float bottom) {
    const bool two_columns = column.width > 1000;
    Column left{column.x, column.y, two_columns ? (column.width - card_gap) / 2 : column.width};
    presets_card(pass, view, left);
    head_to_head_card(pass, view, left);
    setups_card(pass, view, left);
    progress_card(pass, view, left, two_columns ? bottom : 0);
    Column right =
        two_columns ? Column{left.x + left.width + card_gap, column.y, left.width} : left;
    top_ten_card(pass, view, right);
    history_card(pass, view, right, bottom);
    column.y = std::max(left.y, right.y);
}

}  // namespace

void RecordsPage::draw(const ShellPass& pass, Rect area, Scroll& scroll) {
    if (!pass.state.records) {
        return;
    }
    const RecordsView& view = *pass.state.records;
    tabs(pass, view, area.cut_top(size::control, card_gap));
    footer(pass, area);
    scroll.follow_keys(pass.ui, area);
    scroll.column(pass.ui, "scroll/page", area, [&](Column& column) {
        const float bottom = column.y + area.height;
        if (pass.state.import) {
            import_card(pass, *pass.state.import, column);
        }
        if (view.chosen_preset().summary.games > 0) {
            cards(pass, view, column, bottom);
        } else {
            head_to_head_card(pass, view, column);
            invitation(pass, view.query,
                       column.take(std::max(bottom - column.y, 260.0F), card_gap));
        }
    });
}

void RecordsPage::footer(const ShellPass& pass, Rect& area) {
    Ui& ui = pass.ui;
    const RecordsQuery& query = pass.state.records->query;
    Rect row = area.cut_bottom(size::control, size::gap);
    const auto offer = [&](std::string_view id, const std::string& label, ButtonLook look = {}) {
        look.text_size = pass.text_size();
        return button(ui, id, row.cut_left(button_width(ui, label, look.text_size) + size::gap, 6),
                      label, look);
    };
    if (!asking_to_delete_) {
        const bool has_any = pass.state.records->has_any[static_cast<int>(query.collection)];
        if (has_any && query.collection == Collection::own &&
            offer("records/export", ui.say(text::export_csv))) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::export_records, pass.today()});
        }
        asking_to_delete_ = has_any && offer("records/delete", ui.say(text::delete_records));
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
    const std::string preset = ui.say(query.game->category_label(query.preset));
    const bool one = offer("records/delete/preset", ui.say(text::delete_preset, preset));
    const bool all = offer("records/delete/all", ui.say(text::delete_all));
    if (one || all) {
        pass.actions.emplace_back(RequestIo{io::DeleteRecords{query, all}});
        pass.actions.emplace_back(RequestIo{io::LoadPeople{}});
    }
    asking_to_delete_ = !cancelled && !one && !all;
}

}  // namespace noripan::ui
