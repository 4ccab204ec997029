#include "games/ladder/view/draw_board.hpp"

#include <algorithm>
#include <utility>

#include "games/ladder/view/curtain.hpp"
#include "games/ladder/view/speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

Rung next_fitting(const Ladder& ladder, Cell gap) {
    Rung rung = next_rung(ladder[gap]);
    while (!fits(ladder, gap, rung)) {
        rung = next_rung(rung);
    }
    return rung;
}

/// Whether the players may still swap places and add rungs.
bool is_open(const Scene<Game>& scene) {
    return scene.visible.covered() && !scene.in_room && !scene.setup.group->conditions.fix_paths();
}

/// Shows a label that had to be cut short in full while the pointer or the cursor is on it.
void draw_label(Ui& ui, Rect box, const std::string& text, const TextStyle& style, bool hovered) {
    ui.paint.text(box.inset(3, 0), text, style.bold().centred());
    if (hovered && ui.paint.width_of(text, style.bold()) > box.width - 6) {
        ui.tooltip = {box, text};
    }
}

}  // namespace

void DrawBoard::toggle_swapping() {
    swapping_ = !swapping_;
    picked_.reset();
}

void DrawBoard::draw(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Visible& draw = scene.visible;
    const Ladder& ladder = scene.revealed != nullptr ? scene.revealed->ladder : draw.ladder;
    const bool covered = draw.covered() && scene.revealed == nullptr;
    swapping_ &= is_open(scene);

    const DrawLayout layout =
        DrawLayout::fit(ui.paint, *scene.setup.group, ladder.size(), is_open(scene), area);
    keep_in_view(ui, scene, layout);
    const Drawing drawing(ladder.size(), layout.scrolled_by(scroll_.update(
                                             ui, "scroll/ladder", layout.middle, layout.content)));
    ui.paint.clipped(layout.middle, [&] {
        if (is_open(scene)) {
            own_gaps(ui, scene, drawing);
        }
        drawing.draw_rails(ui.paint, wood(ui.theme));
        for (const Cell gap : ladder.cells()) {
            drawing.draw_rung(ui.paint, ladder[gap], gap, wood(ui.theme));
        }
        paths(ui, scene, drawing);
        if (covered) {
            Rect cover = layout.middle.centred(
                std::min(std::max(layout.content.x, 540.0F), layout.middle.width),
                layout.middle.height);
            cover.cut_top(drawing.gap({0, is_open(scene) ? own_rows : 0}).y - cover.y);
            cover.cut_bottom(Drawing::lead);
            draw_curtain(ui, cover);
        }
    });
    ui.paint.clipped(Rect{layout.middle.x, area.y, layout.middle.width, area.height}.inset(-3),
                     [&] {
                         names(ui, scene, drawing, layout.text_size);
                         results(ui, scene, drawing, layout.text_size);
                         follow_keys(ui, scene, drawing);
                     });
}

/// Follows the keyboard's cursor, and a trace that runs alone.
void DrawBoard::keep_in_view(Ui& ui, const Scene<Game>& scene, const DrawLayout& layout) {
    const Visible& draw = scene.visible;
    const Drawing unscrolled(draw.ladder.size(), layout.frame);
    const auto show = [&](Point point) {
        constexpr float surroundings = 120;
        scroll_.reveal(Rect::around(point - layout.middle.origin(), 2 * surroundings, surroundings),
                       layout.middle);
    };
    if (cursor_.update(ui, {rail_count(draw.ladder), is_open(scene) ? own_rows + 2 : 2})) {
        show(unscrolled.point({cursor_.cell().x, 0}));
    }
    const auto moving = [&](const Path& path) { return !traces_.arrived(ui, path); };
    if (std::ranges::count_if(draw.paths, moving) == 1) {
        const Path& path = *std::ranges::find_if(draw.paths, moving);
        show(unscrolled.trail(path, traces_.progress(ui, path)).back());
    }
}

void DrawBoard::own_gaps(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    const Ladder& ladder = scene.visible.ladder;
    for (const Cell gap : AllCells({ladder.size().width, own_rows})) {
        if (drawing.gap(gap).contains(ui.pointer())) {
            scene.point_at(gap);
        }
        if (const auto rung =
                gap_control(ui, drawing, cursor_, gap, ladder[gap], next_fitting(ladder, gap))) {
            cursor_.move_to(gap + Cell{0, 1});
            scene.play(SetRung{gap, *rung});
        }
    }
}

void DrawBoard::paths(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) const {
    const Visible& draw = scene.visible;
    if (scene.revealed != nullptr) {
        for (const Path& path : all_paths(*scene.revealed)) {
            drawing.draw_preview(ui.paint, path, player_colour(ui.theme, path.start()));
        }
    }
    // One path is hard to follow among many, so those that matter are drawn last and the rest fade.
    const auto pointed_at = [&](const Path& path) {
        return drawing.name(path.start()).contains(ui.pointer()) ||
               drawing.result(path.end()).contains(ui.pointer());
    };
    const auto moving = [&](const Path& path) { return !traces_.arrived(ui, path); };
    const bool any_moving = std::ranges::any_of(draw.paths, moving);
    const bool any_pointed_at = std::ranges::any_of(draw.paths, pointed_at);
    std::vector<const Path*> leading;
    std::vector<const Path*> others;
    for (const Path& path : draw.paths) {
        const bool matters =
            any_moving
                ? moving(path)
                : (any_pointed_at ? pointed_at(path)
                                  : stands_out(*scene.setup.group, draw.results[path.end()]));
        (matters ? leading : others).push_back(&path);
    }
    for (const Path* path : others) {
        drawing.draw_path(ui.paint, *path,
                          mix(player_colour(ui.theme, path->start()), ui.theme.background,
                              leading.empty() ? 0 : 0.6F),
                          1);
    }
    if (constexpr std::size_t crowd = 20; any_moving && leading.size() > crowd) {
        drawing.draw_front(ui.paint, ui.theme, leading, traces_.progress(ui, *leading.back()));
        return;
    }
    for (const Path* path : leading) {
        drawing.draw_path(ui.paint, *path, player_colour(ui.theme, path->start()),
                          traces_.progress(ui, *path), leading.size() <= 3 ? 1.5F : 1);
    }
}

void DrawBoard::names(Ui& ui, const Scene<Game>& scene, const Drawing& drawing, float text_size) {
    const Visible& draw = scene.visible;
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const Point top = drawing.name(rail).centre();
        ui.paint.line(top, {top.x, drawing.frame().names.bottom() + 2},
                      player_colour(ui.theme, rail), drawing.frame().pen);
    }
    const auto* button = ui.event_as<ButtonChanged>();
    const std::optional<int> dropped =
        button != nullptr && !button->down ? std::exchange(dragged_, std::nullopt) : std::nullopt;
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const std::string id = fmt::format("ladder/name/{}", rail);
        const Rect pill = drawing.name(rail);
        if (!ui.listening && pill.overlap(ui.paint.clip()).empty()) {
            continue;
        }
        const Interaction interaction =
            ui.pointer_target(id, pill, name_of_end(ui, draw.names[rail], rail),
                              {.role = WidgetRole::cell, .text = draw.names[rail]});
        cursor_.serve_reader(ui, id, {rail, 0});

        const bool under_drag = dragged_ && pill.contains(ui.pointer());
        ui.paint.fill(
            pill,
            mix(player_colour(ui.theme, rail), ui.theme.text, interaction.hovered ? 0.25F : 0),
            pill.height / 2);
        draw_label(ui, pill, draw.names[rail], {ui.theme.on_colour, text_size},
                   interaction.hovered || (cursor_.shown() && cursor_.cell() == Cell{rail, 0}));
        if (picked_ == rail || dragged_ == rail || under_drag) {
            ui.paint.outline(pill.inset(-2), ui.theme.text, pill.height / 2 + 2, 2);
        }

        if (interaction.grabbed && is_open(scene)) {
            dragged_ = rail;
        } else if (dropped && dropped != rail && pill.contains(ui.pointer())) {
            scene.play(Swap{*dropped, rail});
        } else if (interaction.clicked) {
            press_name(ui, scene, rail);
        }
    }
}

void DrawBoard::results(Ui& ui, const Scene<Game>& scene, const Drawing& drawing, float text_size) {
    const Visible& draw = scene.visible;
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const Point foot = drawing.result(rail).centre();
        ui.paint.line({foot.x, drawing.frame().results.y - 2}, foot, wood(ui.theme),
                      drawing.frame().pen);
    }
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const std::string id = fmt::format("ladder/result/{}", rail);
        const Rect box = drawing.result(rail);
        if (!ui.listening && box.overlap(ui.paint.clip()).empty()) {
            continue;
        }
        const auto path = std::ranges::find(draw.paths, rail, &Path::end);
        const bool arrived = path != draw.paths.end() && traces_.arrived(ui, *path);
        std::string result =
            arrived || (path != draw.paths.end() && path->upwards) ? draw.results[rail] : "";
        result = scene.revealed != nullptr ? result_under(*scene.revealed, rail) : result;

        const Interaction interaction = ui.pointer_target(
            id, box, name_of_end(ui, result, rail), {.role = WidgetRole::cell, .text = result});
        cursor_.serve_reader(ui, id, {rail, is_open(scene) ? own_rows + 1 : 1});
        const Colour rim = arrived ? player_colour(ui.theme, path->start()) : ui.theme.line;
        const bool filled = arrived && stands_out(*scene.setup.group, result);
        ui.paint.fill(box, under_pointer(ui, filled ? rim : ui.theme.card, interaction),
                      size::corner);
        ui.paint.outline(box, rim, size::corner, arrived ? 2 : 1);
        const Colour ink =
            filled ? ui.theme.on_colour : (result.empty() ? ui.theme.dim : ui.theme.text);
        draw_label(ui, box, result.empty() ? "?" : result, {ink, text_size},
                   interaction.hovered ||
                       (cursor_.shown() && !is_open(scene) && cursor_.cell() == Cell{rail, 1}));

        if (interaction.clicked) {
            press_result(ui, scene, rail);
        }
    }
}

void DrawBoard::follow_keys(Ui& ui, const Scene<Game>& scene, const Drawing& drawing) {
    const Ladder& ladder = scene.visible.ladder;
    const bool pressed =
        BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space);
    const auto [rail, row] = cursor_.cell();
    if (row == 0) {
        cursor_.draw(ui, drawing.name(rail).inset(-1), drawing.name(rail).height / 2);
        if (pressed) {
            press_name(ui, scene, rail);
        }
    } else if (is_open(scene) && row <= own_rows) {
        const Cell gap{std::min(rail, ladder.size().width - 1), row - 1};
        ui.put_cursor_on("ladder/gap/" + to_text(gap));
        cursor_.draw(ui, drawing.gap(gap), size::corner);
        if (pressed) {
            scene.play(SetRung{gap, next_fitting(ladder, gap)});
        }
    } else {
        cursor_.draw(ui, drawing.result(rail).inset(-1), size::corner);
        if (pressed) {
            press_result(ui, scene, rail);
        }
    }
}

void DrawBoard::press_name(const Ui& ui, const Scene<Game>& scene, int rail) {
    if (swapping_) {
        const std::optional<int> first =
            std::exchange(picked_, picked_ ? std::nullopt : std::optional(rail));
        if (first && first != rail) {
            scene.play(Swap{*first, rail});
        }
    } else if (traces_.has_set_off(rail)) {
        traces_.repeat(ui, rail);
    } else {
        scene.play(Trace{rail});
    }
}

void DrawBoard::press_result(const Ui& ui, const Scene<Game>& scene, int rail) {
    if (const auto path = std::ranges::find(scene.visible.paths, rail, &Path::end);
        path != scene.visible.paths.end()) {
        traces_.repeat(ui, path->start());
    } else if (!swapping_) {
        scene.play(Trace{rail, true});
    }
}

}  // namespace noripan::ladder
