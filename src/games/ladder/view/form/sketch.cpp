#include "games/ladder/view/form/sketch.hpp"

#include "base/unicode.hpp"
#include "games/ladder/view/drawing.hpp"

namespace noripan::ladder {

void draw_sketch(ui::Ui& ui, Rect area, std::span<const std::string> names) {
    const int rails = std::clamp(static_cast<int>(names.size()), 4, 5);
    const float slot = area.width / static_cast<float>(rails);
    Frame frame{.label_width = slot - 10, .pen = 3};
    frame.names = area.cut_top(28, Drawing::lead);
    frame.results = area.cut_bottom(28, Drawing::lead);
    frame.body = area.inset(slot / 2, 0);
    const GridSize gaps{rails - 1, 5};
    const Drawing drawing(gaps, frame);
    const Colour pencil = mix(wood(ui.theme), ui.theme.background, 0.5F);
    drawing.draw_rails(ui.paint, pencil);
    for (const Cell gap : AllCells(gaps)) {
        if ((gap.x + 2 * gap.y) % 3 == 0) {
            drawing.draw_rung(ui.paint, next_rung(Rung{}), gap, pencil);
        }
    }
    const ui::TextStyle style =
        ui::TextStyle{ui.theme.on_colour, ui::size::small_text}.bold().centred();
    for (int rail = 0; rail < rails; ++rail) {
        const bool named = rail < std::ssize(names);
        ui.paint.fill(drawing.name(rail), named ? player_colour(ui.theme, rail) : ui.theme.line,
                      14);
        ui.paint.text(drawing.name(rail), named ? excerpt(names[rail], 5) : "", style);
        ui.paint.outline(drawing.result(rail), pencil, ui::size::corner);
        ui.paint.text(drawing.result(rail), "?", ui::TextStyle{ui.theme.dim}.centred());
    }
}

}  // namespace noripan::ladder
