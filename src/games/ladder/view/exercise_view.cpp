#include "games/ladder/view/exercise_view.hpp"

#include <utility>

#include "games/ladder/text/game.hpp"
#include "games/ladder/text/speech.hpp"
#include "games/ladder/view/speech.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {

using namespace ui;

void ExerciseView::draw(Ui& ui, const Scene<Game>& scene, const Task& task, Rect area) {
    if (const auto seen = std::exchange(seen_position_, scene.position);
        seen && seen != scene.position) {
        set_off_at_ = ui.now;
    }
    const Ladder& ladder = scene.visible.ladder;
    on_paper(ui, area.centred(std::min(area.width, 760.0F), area.height), [&](Rect sheet) {
        const Drawing drawing(ladder.size(), classic_frame(sheet, rail_count(ladder)));
        drawing.draw_rails(ui.paint, wood(ui.theme));
        for (const Cell gap : ladder.cells()) {
            drawing.draw_rung(ui.paint, ladder[gap], gap, wood(ui.theme));
            if (task.goal == Task::Goal::likeliest) {
                ui.silently([&] {
                    ui.paint.text(drawing.gap(gap), "?", TextStyle{ui.theme.dim}.centred());
                });
            }
        }
        for (const Path& path : scene.visible.paths) {
            drawing.draw_path(ui.paint, path, player_colour(ui.theme, path.start()),
                              ui.progress(set_off_at_, Millis(1400)));
        }
        spoken_board(ui, "ladder/board", sheet, ui.say(spoken::board, rail_count(ladder)),
                     [&] { ends(ui, scene, task, drawing); });
    });
    ui.tell("keys", ui.say(spoken::exercise_keys), News::Kind::advice);
    answer_about_rungs(ui, ladder);
}

void ExerciseView::ends(Ui& ui, const Scene<Game>& scene, const Task& task,
                        const Drawing& drawing) {
    const bool picks_name = task.goal == Task::Goal::up;
    const int rails = rail_count(scene.visible.ladder);
    const auto choice = [&](int rail) {
        return picks_name ? drawing.name(rail) : drawing.result(rail);
    };
    for (int rail = 0; rail < rails; ++rail) {
        const std::string id = fmt::format("ladder/{}/{}", picks_name ? "name" : "result", rail);

        const double chance = task.chances[rail];
        const std::string result =
            chance > 0 ? fmt::format("{:.0f}%", 100 * chance) : classic_result(rail);
        const std::string label = picks_name ? classic_name(rail) : result;
        const Interaction interaction =
            ui.pointer_target(id, choice(rail), name_of_end(ui, label, rail),
                              {.role = WidgetRole::cell, .text = label});
        cursor_.serve_reader(ui, id, {rail, 0});
        draw_classic_name(ui, drawing.name(rail), rail, picks_name ? interaction : Interaction{});
        const Rect box = drawing.result(rail);
        ui.paint.fill(box,
                      under_pointer(ui, ui.theme.card, picks_name ? Interaction{} : interaction),
                      size::corner);
        ui.paint.outline(box, ui.theme.line, size::corner);
        ui.paint.text(box, result, TextStyle{ui.theme.text, size::heading_text}.bold().centred());
        if (interaction.clicked) {
            scene.play(Trace{rail, !picks_name});
        }
    }
    const Rect asked = picks_name ? drawing.result(task.rail) : drawing.name(task.rail);
    ui.paint.outline(asked.inset(-4), ui.theme.text, picks_name ? size::corner + 4 : asked.height,
                     2);

    cursor_.update(ui, {rails, 1});
    cursor_.draw(ui, choice(cursor_.cell().x).inset(-3), size::corner);
    if (BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space)) {
        scene.play(Trace{cursor_.cell().x, !picks_name});
    }
}

}  // namespace noripan::ladder
