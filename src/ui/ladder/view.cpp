#include "ui/ladder/view.hpp"

#include <algorithm>
#include <utility>

#include "text/ladder.hpp"
#include "ui/controls.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;
using namespace std::chrono_literals;
using Tone = Message::Tone;

constexpr Millis trace_time = 1100ms;
constexpr float widest_board = 720;

std::string name_of(int rail) {
    return {static_cast<char>('A' + rail)};
}

std::string result_of(int rail) {
    return std::to_string(rail + 1);
}

Colour colour_of(const Theme& theme, int start) {
    return theme.series[start % theme.series.size()];
}

Rung next_rung(Rung rung) {
    return static_cast<Rung>((static_cast<int>(rung) + 1) % rung_kinds);
}

const Path* path_to(const std::vector<Path>& paths, int end) {
    const auto found = std::ranges::find(paths, end, &Path::end);
    return found != paths.end() ? &*found : nullptr;
}

void mark_clashes(Ui& ui, const Ladder& ladder, const Drawing& drawing) {
    const std::vector<Cell> clashes = find_clashes(ladder);
    for (const Cell left : clashes) {
        const Cell right = left + Cell{1, 0};
        drawing.rung(ui.paint, ladder[left], left, ui.theme.bad);
        drawing.rung(ui.paint, ladder[right], right, ui.theme.bad);
    }
    for (const Cell left : clashes) {
        const Rect sign = Rect::around(drawing.point(ends_of(ladder[left], left).right), 20, 20);
        ui.paint.disc(sign.centre(), sign.width / 2, ui.theme.bad);
        icon::close(ui.paint, sign.inset(3), ui.theme.on_colour);
        ui.report("ladder/clash/" + to_text(left), sign, describe_clash(ui.language(), left));
    }
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const auto line = [&](Point from, Point to) {
        paint.stroke({square.at(from.x, from.y), square.at(to.x, to.y)}, colour, icon::pen(square));
    };
    for (const float rail : {0.1F, 0.5F, 0.9F}) {
        line({rail, 0.04F}, {rail, 0.96F});
    }
    line({0.1F, 0.28F}, {0.5F, 0.28F});
    line({0.5F, 0.44F}, {0.9F, 0.6F});
    line({0.1F, 0.76F}, {0.5F, 0.76F});
}

std::vector<Fact> View::inspect(const State& state) {
    std::string ends;
    for (const Path& path : all_paths(state)) {
        ends += std::to_string(path.end()) + ' ';
    }
    return {{"clashes", std::to_string(find_clashes(state.ladder).size())},
            {"ends", ends.empty() ? "-" : ends},
            {"traced", std::to_string(state.traced.size())}};
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Ladder& ladder = scene.visible.ladder;
    notice_changes(ui, scene);
    area = area.centred(std::min(area.width, widest_board), area.height);
    operations(ui, scene, area.cut_bottom(size::control, 6));
    ui::message(ui, area.cut_bottom(size::message, 6), message(ui, scene));
    if (displaying_) {
        picture_panel(ui, ladder, area.cut_bottom(area.height > 450 ? 120 : 84, size::gap));
    }

    const Drawing drawing(ladder.size(), area);
    rungs(ui, scene, drawing);
    if (scene.revealed != nullptr) {
        for (const Path& path : all_paths(*scene.revealed)) {
            drawing.path_preview(ui.paint, path, colour_of(ui.theme, path.start()));
        }
    }
    for (const Path& path : scene.visible.paths) {
        drawing.path(ui.paint, path, colour_of(ui.theme, path.start()), progress_of(ui, path));
    }
    if (analysing_ || scene.revealed != nullptr || (scene.refusal && scene.refusal->clashes > 0)) {
        mark_clashes(ui, ladder, drawing);
    }
    players(ui, scene, drawing);
    results(ui, scene, drawing);
    follow_keys(ui, scene, drawing);
}

void View::notice_changes(const Ui& ui, const Scene<Game>& scene) {
    if (std::exchange(seen_position_, scene.position) == scene.position) {
        return;
    }
    copied_ = false;
    const int rails = rail_count(scene.visible.ladder);
    set_off_at_.resize(rails, Instant{});
    for (int rail = 0; rail < rails; ++rail) {
        if (std::ranges::count(scene.visible.paths, rail, &Path::start) == 0) {
            set_off_at_[rail].reset();
        } else if (!set_off_at_[rail]) {
            set_off_at_[rail] = ui.now;
            analysing_ = false;
        }
    }
}

float View::progress_of(Ui& ui, const Path& path) const {
    return ui.progress(set_off_at_[path.start()].value_or(Instant{}), trace_time);
}

void View::operations(Ui& ui, const Scene<Game>& scene, Rect row) {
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

void View::picture_panel(Ui& ui, const Ladder& ladder, Rect panel) {
    panel = panel.centred(std::min(panel.width, 380.0F), panel.height);
    ui.paint.fill(panel, ui.theme.card, size::card_corner);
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

void View::copy_picture(const Ui& ui, const Ladder& ladder) {
    ui.host.set_clipboard(write_picture(ladder));
    displaying_ = true;
    copied_ = true;
}

void View::rungs(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    const Ladder& ladder = scene.visible.ladder;
    const Colour wood = mix(ui.theme.piece, ui.theme.dim, 0.2F);
    const auto* press = ui.event_as<ButtonChanged>();
    const bool right_click = press != nullptr && press->down && press->button == Button::right;
    for (const Cell gap : ladder.cells()) {
        const std::string id = "ladder/gap/" + to_text(gap);
        const Handling handling = ui.pointer_target(id, drawing.gap(gap));
        ui.report(id, drawing.gap(gap), trim(rung_pictures[ladder[gap]]));
        if (handling.hovered) {
            ui.paint.fill(drawing.gap(gap), under_pointer(ui, ui.theme.background, handling),
                          size::corner);
        }
        if (ladder[gap] == Rung::none) {
            ui.paint.disc(drawing.gap(gap).centre(), handling.hovered ? 4 : 2, ui.theme.piece);
        }
        if (handling.clicked) {
            cursor_.move_to(gap + Cell{0, 1});
            scene.play(SetRung{gap, next_rung(ladder[gap])});
        } else if (handling.hovered && right_click && ladder[gap] != Rung::none) {
            scene.play(SetRung{gap, Rung::none});
        }
    }
    drawing.rails(ui.paint, wood);
    for (const Cell gap : ladder.cells()) {
        drawing.rung(ui.paint, ladder[gap], gap, wood);
    }
}

void View::players(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    for (int rail = 0; rail < rail_count(scene.visible.ladder); ++rail) {
        const std::string id = fmt::format("ladder/name/{}", rail);
        const Rect pill = drawing.name(rail);
        const Handling handling = ui.pointer_target(id, pill);
        const float lit = handling.held ? 0.4F : 0.2F;
        ui.paint.fill(pill,
                      mix(colour_of(ui.theme, rail), ui.theme.text, handling.hovered ? lit : 0),
                      pill.height / 2);
        ui.paint.text(pill, name_of(rail),
                      TextStyle{ui.theme.on_colour, size::heading_text}.bold().centred());
        ui.report(id, pill, name_of(rail));
        if (handling.clicked) {
            trace(ui, scene, rail);
        }
    }
}

void View::trace(const Ui& ui, const Scene<Game>& scene, int rail) {
    if (set_off_at_[rail]) {
        // Once more, for those who missed it.
        set_off_at_[rail] = ui.now;
    } else {
        scene.play(Trace{rail});
    }
}

void View::results(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) const {
    const std::vector<Path> revealed =
        scene.revealed != nullptr ? all_paths(*scene.revealed) : std::vector<Path>{};
    for (int rail = 0; rail < rail_count(scene.visible.ladder); ++rail) {
        const Path* traced = path_to(scene.visible.paths, rail);
        const bool arrived = traced != nullptr && progress_of(ui, *traced) == 1;
        const Path* path = arrived ? traced : path_to(revealed, rail);
        const bool shown = arrived || scene.revealed != nullptr;

        Rect box = drawing.result(rail);
        ui.report(fmt::format("ladder/result/{}", rail), box, shown ? result_of(rail) : "");
        ui.paint.fill(box, ui.theme.card, size::corner);
        const Colour colour = path != nullptr ? colour_of(ui.theme, path->start()) : ui.theme.line;
        ui.paint.outline(box, colour, size::corner, arrived ? 2 : 1);
        if (path != nullptr) {
            // The name too, so that colour is not the only link between the two ends.
            box = box.centred(44, box.height);
            ui.paint.text(box.cut_left(20), name_of(path->start()), TextStyle{colour}.centred());
        }
        const TextStyle style{shown ? ui.theme.text : ui.theme.dim, size::heading_text};
        ui.paint.text(box, shown ? result_of(rail) : "?", style.bold().centred());
    }
}

void View::follow_keys(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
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

Message View::message(Ui& ui, const Scene<Game>& scene) const {
    const Visible& game = scene.visible;
    const auto arrived = [&](const Path& path) { return progress_of(ui, path) == 1; };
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
    return scene.told(ui, own);
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) const {
    card(ui, column, ui.say(words::results), [&](Column& body) {
        if (scene.visible.paths.empty()) {
            paragraph(ui, body, ui.say(words::no_results), {ui.theme.dim, size::small_text});
        }
        for (const Path& path : scene.visible.paths) {
            Rect row = body.take(28);
            ui.paint.disc(row.cut_left(12, size::gap).centre(), 6,
                          colour_of(ui.theme, path.start()));
            ui.paint.text(row, name_of(path.start()), {ui.theme.text});
            ui.paint.text(row, progress_of(ui, path) == 1 ? result_of(path.end()) : "?",
                          TextStyle{ui.theme.text}.bold().flush_right());
        }
    });
}

}  // namespace noripan::ladder
