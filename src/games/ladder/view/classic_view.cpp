#include "games/ladder/view/classic_view.hpp"

#include <algorithm>
#include <utility>

#include "games/ladder/text/game.hpp"
#include "games/ladder/text/speech.hpp"
#include "games/ladder/view/speech.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr float widest_board = 860;

const Path* path_to(const std::vector<Path>& paths, int end) {
    const auto found = std::ranges::find(paths, end, &Path::end);
    return found != paths.end() ? &*found : nullptr;
}

/// With the end of its path, once that is known.
std::string label_of_player(const Ui& ui, const Scene<Game>& scene, int rail) {
    const std::vector<Path> paths =
        scene.revealed != nullptr ? all_paths(*scene.revealed) : scene.visible.paths;
    const auto path = std::ranges::find(paths, rail, &Path::start);
    return path == paths.end()
               ? classic_name(rail)
               : ui.say(spoken::reaches, classic_name(rail), classic_result(path->end()));
}

/// Names each gap, and shows what a step is about. A trail's cells are joints.
void inspect_ladder(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    for (const Cell gap : scene.visible.ladder.cells()) {
        const Rect rect = drawing.gap(gap);
        const bool falls_right = scene.visible.ladder[gap] == Rung::falls_right;
        const TextStyle style{ui.theme.dim, size::tiny_text};
        ui.paint.text({rect.x + 8, rect.y + 5, rect.width - 16, 13}, to_text(gap),
                      falls_right ? style.flush_right() : style);
        if (rect.contains(ui.pointer())) {
            scene.point_at(gap);
        }
    }
    std::vector<Point> trail;
    for (const Highlight& highlight : scene.highlights) {
        if (highlight.kind == Highlight::Kind::trail) {
            trail.push_back(drawing.point({highlight.cell.x, highlight.cell.y}));
        } else {
            draw_highlight(ui, highlight, drawing.gap(highlight.cell), size::corner);
        }
    }
    if (!trail.empty()) {
        const Colour colour = player_colour(ui.theme, scene.highlights.front().cell.x);
        ui.paint.stroke(trail, colour, drawing.frame().pen);
        ui.paint.disc(trail.back(), 2 * drawing.frame().pen, colour);
    }
}

void mark_clashes(Ui& ui, const Ladder& ladder, const Drawing& drawing) {
    const std::vector<Cell> clashes = find_clashes(ladder);
    for (const Cell left : clashes) {
        const Cell right = left + Cell{1, 0};
        drawing.draw_rung(ui.paint, ladder[left], left, ui.theme.bad);
        drawing.draw_rung(ui.paint, ladder[right], right, ui.theme.bad);
    }
    for (const Cell left : clashes) {
        const Rect sign = Rect::around(drawing.point(ends_of(ladder[left], left).right), 20, 20);
        ui.paint.disc(sign.centre(), sign.width / 2, ui.theme.bad);
        icon::close(ui.paint, sign.inset(3), ui.theme.on_colour);
        ui.report("ladder/clash/" + to_text(left), sign, describe_clash(ui.language, left));
    }
}

}  // namespace

void ClassicView::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Ladder& ladder = scene.visible.ladder;
    analysing_ &= !traces_.notice(ui, scene.visible);
    copied_ &= std::exchange(seen_position_, scene.position) == scene.position;
    area = area.centred(std::min(area.width, widest_board), area.height);
    operations(ui, scene, area.cut_bottom(size::control, 6));
    const Rect said = area.cut_bottom(Announcement::height, 8);
    if (const Message own = message(ui, scene); own.tone == Message::Tone::success) {
        scene.announce({said, ui.say(words::all_arrived)});
    } else {
        ui::message(ui, said, own);
    }
    if (displaying_) {
        picture_panel(ui, ladder, area.cut_bottom(area.height > 450 ? 120 : 84, size::gap));
    }

    on_paper(ui, area, [&](Rect sheet) {
        spoken_board(ui, "ladder/board", sheet, ui.say(spoken::board, rail_count(ladder)),
                     [&] { draw_ladder(ui, scene, sheet); });
    });
    ui.tell("keys", ui.say(spoken::keys), News::Kind::advice);
    answer_about_rungs(ui, ladder);
    for (const Path& path : ui.asks(Ask::state) ? scene.visible.paths : std::vector<Path>()) {
        ui.speak(label_of_player(ui, scene, path.start()));
    }
}

void ClassicView::draw_ladder(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Ladder& ladder = scene.visible.ladder;
    const Drawing drawing(ladder.size(), classic_frame(area, rail_count(ladder)));
    rungs(ui, scene, drawing);
    if (scene.revealed != nullptr) {
        for (const Path& path : all_paths(*scene.revealed)) {
            drawing.draw_preview(ui.paint, path, player_colour(ui.theme, path.start()));
        }
    }
    for (const Path& path : scene.visible.paths) {
        drawing.draw_path(ui.paint, path, player_colour(ui.theme, path.start()),
                          traces_.progress(ui, path));
    }
    if (analysing_ || scene.revealed != nullptr || !scene.refusal_text.empty()) {
        mark_clashes(ui, ladder, drawing);
    }
    if (scene.inspecting) {
        inspect_ladder(ui, scene, drawing);
    }
    players(ui, scene, drawing);
    results(ui, scene, drawing);
    follow_keys(ui, scene, drawing);
}

void ClassicView::operations(Ui& ui, const Scene<Game>& scene, Rect row) {
    const float text_size = row.width < 560 ? size::small_text : size::body_text;
    const float gap = row.width < 560 ? 4 : size::gap;
    constexpr std::array labels{words::reset, words::random_fill, words::analyze, words::display,
                                words::trace_all};
    // Each button gets its label's width and an equal share of what is left.
    const auto width_of = [&](const Label& label) {
        return ui.paint.width_of(ui.say(label), {{}, text_size});
    };
    float spare = row.width + gap;
    for (const Label& label : labels) {
        spare -= width_of(label) + gap;
    }
    const auto operation = [&](std::string_view id, const Label& label, ButtonLook look) {
        look.text_size = text_size;
        return button(ui, id, row.cut_left(width_of(label) + spare / labels.size(), gap),
                      ui.say(label), look);
    };

    if (operation("ladder/reset", words::reset, {})) {
        scene.play(Reset{});
        analysing_ = false;
    }
    if (operation("ladder/random-fill", words::random_fill, {})) {
        scene.play(RandomFill{});
    }
    if (operation("ladder/analyze", words::analyze, {.selected = analysing_})) {
        analysing_ = !analysing_;
    }
    if (operation("ladder/display", words::display, {.selected = displaying_})) {
        displaying_ = !displaying_;
    }
    if (operation("ladder/trace-all", words::trace_all,
                  {.primary = true, .enabled = !scene.visible.outcome.over()})) {
        scene.play(Trace{});
    }
}

void ClassicView::picture_panel(Ui& ui, const Ladder& ladder, Rect panel) {
    panel = panel.centred(std::min(panel.width, 380.0F), panel.height);
    surface(ui, panel);
    panel = panel.inset(size::padding, size::gap);
    if (button(ui, "ladder/copy", panel.cut_right(84, size::gap).centred(84, size::control),
               ui.say(copied_ ? words::copied : words::copy))) {
        copy_picture(ui, ladder);
    }
    const std::string picture = write_picture(ladder);
    const Rect sheet = panel.centred(panel.height * 1.9F, panel.height);
    draw_picture(ui.paint, picture, sheet, ui.theme.text);
    ui.report("ladder/picture", sheet, picture);
}

void ClassicView::copy_picture(const Ui& ui, const Ladder& ladder) {
    ui.host.set_clipboard(write_picture(ladder));
    displaying_ = true;
    copied_ = true;
}

void ClassicView::rungs(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    const Ladder& ladder = scene.visible.ladder;
    for (const Cell gap : ladder.cells()) {
        if (const auto rung =
                gap_control(ui, drawing, cursor_, gap, ladder[gap], next_rung(ladder[gap]))) {
            cursor_.move_to(gap + Cell{0, 1});
            scene.play(SetRung{gap, *rung});
        }
    }
    drawing.draw_rails(ui.paint, wood(ui.theme));
    for (const Cell gap : ladder.cells()) {
        drawing.draw_rung(ui.paint, ladder[gap], gap, wood(ui.theme));
    }
}

void ClassicView::players(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    for (int rail = 0; rail < rail_count(scene.visible.ladder); ++rail) {
        const std::string id = fmt::format("ladder/name/{}", rail);
        const Rect pill = drawing.name(rail);
        const Interaction interaction =
            ui.pointer_target(id, pill, ui.listening ? label_of_player(ui, scene, rail) : "",
                              {.role = WidgetRole::cell, .text = classic_name(rail)});
        cursor_.serve_reader(ui, id, {rail, 0});
        draw_classic_name(ui, pill, rail, interaction);

        if (interaction.clicked) {
            trace(ui, scene, rail);
        }
    }
}

void ClassicView::trace(const Ui& ui, const Scene<Game>& scene, int rail) {
    if (traces_.has_set_off(rail)) {
        traces_.repeat(ui, rail);
    } else {
        scene.play(Trace{rail});
    }
}

void ClassicView::results(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) const {
    const std::vector<Path> revealed =
        scene.revealed != nullptr ? all_paths(*scene.revealed) : std::vector<Path>{};
    for (int rail = 0; rail < rail_count(scene.visible.ladder); ++rail) {
        const Path* traced = path_to(scene.visible.paths, rail);
        const bool arrived = traced != nullptr && traces_.progress(ui, *traced) == 1;
        const Path* path = arrived ? traced : path_to(revealed, rail);
        const bool shown = arrived || scene.revealed != nullptr;

        Rect box = drawing.result(rail);
        ui.report(fmt::format("ladder/result/{}", rail), box, shown ? classic_result(rail) : "");
        ui.paint.fill(box, ui.theme.card, size::corner);
        const Colour colour =
            path != nullptr ? player_colour(ui.theme, path->start()) : ui.theme.line;
        ui.paint.outline(box, colour, size::corner, arrived ? 2 : 1);
        if (path != nullptr) {
            // The name too, so that colour is not the only link between the two ends.
            box = box.centred(44, box.height);
            ui.paint.text(box.cut_left(20), classic_name(path->start()),
                          TextStyle{colour}.centred());
        }
        const TextStyle style{shown ? ui.theme.text : ui.theme.dim, size::heading_text};
        ui.paint.text(box, shown ? classic_result(rail) : "?", style.bold().centred());
    }
}

void ClassicView::follow_keys(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    const Ladder& ladder = scene.visible.ladder;
    cursor_.update(ui, {rail_count(ladder), ladder.size().height + 1});
    const bool pressed =
        BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space);
    if (const Cell at = cursor_.cell(); at.y == 0) {
        cursor_.draw(ui, drawing.name(at.x).inset(-3), drawing.name(at.x).height / 2 + 3);
        if (pressed) {
            trace(ui, scene, at.x);
        }
    } else {
        const Cell gap{std::min(at.x, ladder.size().width - 1), at.y - 1};
        cursor_.move_to(gap + Cell{0, 1});
        cursor_.draw(ui, drawing.gap(gap).inset(2, 0), size::corner);
        if (pressed) {
            scene.play(SetRung{gap, next_rung(ladder[gap])});
        }
    }
    if (ui.pressed(Key{'c'}, {.ctrl = true})) {
        copy_picture(ui, ladder);
    }
}

Message ClassicView::message(Ui& ui, const Scene<Game>& scene) const {
    using Tone = Message::Tone;
    const Visible& game = scene.visible;
    const auto arrived = [&](const Path& path) { return traces_.progress(ui, path) == 1; };
    const auto clashes = static_cast<int>(find_clashes(game.ladder).size());
    Message own;
    if (analysing_ || (scene.revealed != nullptr && clashes > 0)) {
        own = clashes == 0 ? Message{Tone::news, ui.say(words::analysed_valid)}
                           : Message{Tone::refusal, ui.say(words::analysed_invalid, clashes)};
    } else if (game.outcome.over() && std::ranges::all_of(game.paths, arrived)) {
        own = {Tone::success, ui.say(words::all_arrived)};
    } else if (game.paths.empty()) {
        own = {Tone::prompt, ui.say(words::first_move)};
    }
    return own.with_refusal(scene.refusal_text);
}

void ClassicView::cards(Ui& ui, const Scene<Game>& scene, Column& column) const {
    card(ui, column, ui.say(words::results), [&](Column& body) {
        if (scene.visible.paths.empty()) {
            paragraph(ui, body, ui.say(words::no_results), {ui.theme.dim, size::small_text});
        }
        for (const Path& path : scene.visible.paths) {
            Rect row = body.take(28);
            ui.paint.disc(row.cut_left(12, size::gap).centre(), 6,
                          player_colour(ui.theme, path.start()));
            ui.paint.text(row, classic_name(path.start()), {ui.theme.text});
            ui.paint.text(row, traces_.progress(ui, path) == 1 ? classic_result(path.end()) : "?",
                          TextStyle{ui.theme.text}.bold().flush_right());
        }
    });
}

}  // namespace noripan::ladder
