#include "games/ladder/view/draw_view.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/speech.hpp"
#include "games/ladder/view/draw_picture.hpp"
#include "games/ladder/view/form/groups_card.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {

using namespace ui;

bool DrawView::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    board_.traces().notice(ui, scene.visible);
    if (seal_.is_open()) {
        seal_.draw(ui, scene, area);
        return false;
    }
    if (show_) {
        // What the room has seen does not run again afterwards.
        board_.traces().skip();
        if (!show_->draw(ui, scene, seal_, area)) {
            stop_presenting();
        }
        return false;
    }
    const bool has_actions = !ui.read_only && (!scene.in_room || scene.outcome.over());
    const bool edit = has_actions && actions(ui, scene, area.cut_bottom(size::control, 4));
    const Rect said = area.cut_bottom(Announcement::height, 8);
    on_paper(ui, area, [&](Rect sheet) {
        heading(ui, scene, sheet);
        spoken_board(ui, "ladder/board", sheet,
                     ui.say(spoken::board, rail_count(scene.visible.ladder)),
                     [&] { board_.draw(ui, scene, sheet); });
    });
    speak(ui, scene);
    if (ui.pressed(Key{'c'}, {.ctrl = true})) {
        copy(ui, scene);
    }
    const Message own = message(ui, scene);
    if (scene.outcome.over() && !own.text.empty()) {
        // Its own buttons copy the results.
        const std::string arrived = ui.say(words::all_arrived);
        const bool is_result = own.tone == Message::Tone::success;
        scene.announce({.place = said.centred(std::min(said.width, 860.0F), said.height),
                        .headline = is_result ? own.text : arrived,
                        .detail = own.text == arrived ? "" : (is_result ? arrived : own.text),
                        .message = own.text});
    } else {
        ui::message(ui, said, own.with_refusal(scene.refusal_text));
    }
    return edit;
}

void DrawView::speak(Ui& ui, const Scene<Game>& scene) const {
    const Visible& draw = scene.visible;
    ui.tell("keys", ui.say(spoken::keys), News::Kind::advice);
    if (!ui.listening) {
        return;
    }
    const auto pair_of = [&](const Path& path, const std::string& result) {
        return ui.say(words::pair, draw.names[path.start()], result);
    };
    std::vector<std::string> pairs;
    if (scene.revealed != nullptr) {
        for (const Path& path : all_paths(*scene.revealed)) {
            pairs.push_back(pair_of(path, result_under(*scene.revealed, path.end())));
        }
        ui.tell("ladder/paths", spoken_list(pairs, ". "));
    } else {
        for (const Path* path : arrivals(ui, scene)) {
            pairs.push_back(pair_of(*path, draw.results[path->end()]));
            ui.tell(fmt::format("ladder/pair/{}", path->start()), pairs.back(),
                    News::Kind::verdict);
        }
    }
    if (ui.asks(Ask::state) || ui.asks(Ask::board)) {
        ui.speak(spoken_list(pairs, ". "));
    }
}

void DrawView::heading(Ui& ui, const Scene<Game>& scene, Rect& area) {
    const ShownDraw draw(ui, scene);
    Rect row = area.cut_top(26, 2);
    seal_.badge(ui, row.cut_right(SealPage::badge_width(ui), size::gap), draw.visible);
    const std::string& title = draw.group.occasion.title;
    const TextStyle title_style = TextStyle{ui.theme.text, size::heading_text}.bold();
    if (!title.empty()) {
        const Rect place =
            row.cut_left(std::min(ui.paint.width_of(title, title_style) + 1, row.width), size::gap);
        ui.paint.text(place, title, title_style);
        ui.report("ladder/heading", place, title);
    }
    Column column{area.x, area.y, area.width};
    const auto note = [&](std::string_view id, const std::string& text, const TextStyle& style) {
        if (const float top = column.y; !text.empty()) {
            paragraph(ui, column, text, style);
            ui.report(id, {area.x, top, area.width, column.y - top}, text);
        }
    };
    note("ladder/conditions",
         fmt::format("{}", fmt::join(conditions_of(ui.language, draw.group), " · ")),
         {ui.theme.dim, size::small_text});
    note(
        "ladder/warning",
        fmt::format("{}", fmt::join(warnings_of(ui.language, draw.group, draw.circumstances), " ")),
        TextStyle{ui.theme.warning, size::small_text}.bold());
    area.cut_top(column.y - area.y, 4);
}

bool DrawView::actions(Ui& ui, const Scene<Game>& scene, Rect row) {
    const ShownDraw shown(ui, scene);
    const Visible& draw = scene.visible;
    const bool moving = std::ranges::any_of(
        draw.paths, [&](const Path& path) { return !board_.traces().arrived(ui, path); });
    const float text_size =
        row.width < 520 ? size::tiny_text : (row.width < 700 ? size::small_text : size::body_text);
    row = row.centred(std::min(row.width, 800.0F), row.height);
    const float unit = (row.width + 6) / 10;
    const auto offer = [&](std::string_view id, float tenths, const Label& label,
                           ButtonLook look = {}) {
        look.text_size = text_size;
        return button(ui, id, row.cut_left(unit * tenths - 6, 6), ui.say(label), look);
    };

    const bool edit = offer("ladder/edit", 1.8F, words::edit, {.enabled = !scene.in_room});
    if (offer("ladder/copy", 2.1F, draw.covered() ? words::copy_seal : words::copy_results)) {
        copy(ui, scene);
    }
    if (draw.covered()) {
        if (offer(
                "ladder/swap", 2.6F, words::swap,
                {.selected = board_.swapping(), .enabled = !shown.group.conditions.fix_paths()})) {
            board_.toggle_swapping();
        }
    } else {
        if (offer("ladder/png", 1.4F, words::png)) {
            scene.save(as_picture(ui, shown));
        }
        if (offer("ladder/csv", 1.2F, words::csv)) {
            scene.save({shown.file_name("csv"),
                        [csv = as_csv(ui.language, shown.group, draw, shown.circumstances)] {
                            return csv;
                        }});
        }
    }
    if (offer("ladder/present", 1.7F, words::present, {.primary = true})) {
        show_.emplace(draw);
        ui.focus.return_to_board();
    }
    if (moving) {
        if (offer("ladder/skip", 1.8F, words::skip) || ui.pressed(Key::escape)) {
            board_.traces().skip();
        }
    } else if (offer("ladder/trace-all", 1.8F, words::reveal_all,
                     {.enabled = !draw.outcome.over()})) {
        scene.play(Trace{});
    }
    return edit;
}

void DrawView::copy(const Ui& ui, const Scene<Game>& scene) {
    ui.host.set_clipboard(ShownDraw(ui, scene).as_chat_text());
    copied_at_ = scene.position;
}

std::vector<const Path*> DrawView::arrivals(Ui& ui, const Scene<Game>& scene) const {
    std::vector<const Path*> arrived;
    for (const Path& path : scene.visible.paths) {
        if (board_.traces().arrived(ui, path)) {
            arrived.push_back(&path);
        }
    }
    if (!scene.visible.outcome.over() || arrived.size() < scene.visible.paths.size()) {
        std::ranges::reverse(arrived);
        return arrived;
    }
    arrived.clear();
    for (const int rail : in_order_of_results(*scene.setup.group, scene.visible)) {
        arrived.push_back(&*std::ranges::find(scene.visible.paths, rail, &Path::start));
    }
    return arrived;
}

Message DrawView::message(Ui& ui, const Scene<Game>& scene) const {
    using Tone = Message::Tone;
    const Visible& draw = scene.visible;
    if (copied_at_ == scene.position) {
        return {Tone::news, ui.say(words::on_clipboard)};
    }
    if (draw.covered() && scene.in_room) {
        return {Tone::prompt, ui.say(words::pick_a_rail)};
    }
    if (draw.covered()) {
        const Label& prompt = scene.setup.group->conditions.fix_paths() ? words::before_fixed_reveal
                                                                        : words::before_reveal;
        return {Tone::prompt, ui.say(board_.swapping() ? words::pick_two : prompt)};
    }
    const std::vector<const Path*> arrived = arrivals(ui, scene);
    if (arrived.size() < draw.paths.size()) {
        return {};
    }
    const auto pair_of = [&](const Path* path) {
        return ui.say(words::pair, draw.names[path->start()], draw.results[path->end()]);
    };
    if (!draw.outcome.over()) {
        return {Tone::success, pair_of(arrived.front())};
    }
    std::vector<std::string> headline;
    for (const Path* path : arrived) {
        if (stands_out(*scene.setup.group, draw.results[path->end()])) {
            headline.push_back(pair_of(path));
        }
    }
    constexpr std::size_t max_named = 3;
    return {Tone::success, headline.empty() || headline.size() > max_named
                               ? ui.say(words::all_arrived)
                               : fmt::format("{}", fmt::join(headline, "   "))};
}

void DrawView::cards(Ui& ui, const Scene<Game>& scene, Column& column) const {
    const Visible& draw = scene.visible;
    const TextStyle note{ui.theme.dim, size::small_text};
    if (draw.names.empty()) {
        return;
    }
    card(ui, column, ui.say(words::results), [&](Column& body) {
        const std::vector<const Path*> arrived = arrivals(ui, scene);
        if (arrived.empty()) {
            paragraph(ui, body, ui.say(words::no_results_yet), note);
        }
        for (const Path* path : arrived) {
            const std::string& result = draw.results[path->end()];
            Rect row = body.take(24);
            ui.report(fmt::format("ladder/pair/{}", path->start()), row,
                      ui.say(words::pair, draw.names[path->start()], result));
            ui.paint.disc(row.cut_left(10, 6).centre(), 5, player_colour(ui.theme, path->start()));
            const TextStyle style =
                TextStyle{stands_out(*scene.setup.group, result) ? ui.theme.accent : ui.theme.text}
                    .bold();
            ui.paint.text(
                row.cut_right(std::min(ui.paint.width_of(result, style), row.width / 2), 6), result,
                style);
            ui.paint.text(row, draw.names[path->start()], {ui.theme.text});
        }
    });
    card(ui, column, ui.say(words::seal), [&](Column& body) {
        paragraph(ui, body, ui.say(words::seal_proves), note);
        const std::vector<std::string> changes = changes_of(ui.language, *scene.setup.group, draw);
        if (!changes.empty()) {
            body.y += 6;
            paragraph(ui, body, ui.say(words::not_sealed), {ui.theme.text, size::small_text});
        }
        for (const std::string& change : changes) {
            paragraph(ui, body, change, note);
        }
    });
    if (const auto saved = groups_in(scene).find(scene.setup.group->occasion.group_name);
        saved != groups_in(scene).end() && arrivals(ui, scene).size() == draw.paths.size()) {
        history_card(ui, scene, saved->second.draws, column);
    }
}

}  // namespace noripan::ladder
