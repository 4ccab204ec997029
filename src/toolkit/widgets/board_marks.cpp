#include "toolkit/widgets/board_marks.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "base/parse.hpp"
#include "toolkit/paint/icons.hpp"

namespace noripan::ui {
namespace {

constexpr Colour highlight_edge = rgb(0x14181F);
constexpr Names<Highlight::Kind, 5> highlight_names{{"current", "waiting", "good", "bad", "trail"}};

/// Only the corners, so that it does not pass for the ring of the current cell.
void brackets(const Painter& paint, Rect rect, Colour colour, float width) {
    const float arm = std::min(rect.width, rect.height) * 0.28F;
    for (const Cell corner : AllCells({2, 2})) {
        const Point at = rect.at(static_cast<float>(corner.x), static_cast<float>(corner.y));
        paint.stroke({at + Point{corner.x == 0 ? arm : -arm, 0}, at,
                      at + Point{0, corner.y == 0 ? arm : -arm}},
                     colour, width);
    }
}

/// Every how many cells a number has room.
int stride_for(float pitch, float room) {
    for (const int stride : {1, 2, 5}) {
        if (pitch * static_cast<float>(stride) >= room) {
            return stride;
        }
    }
    return 10;
}

}  // namespace

void draw_highlight(Ui& ui, const Highlight& highlight, Rect rect, float corner) {
    using Kind = Highlight::Kind;
    if (rect.overlap(ui.paint.clip()).empty()) {
        return;
    }
    ui.report("steps/highlight/" + to_text(highlight.cell), rect, highlight_names[highlight.kind]);
    const Theme& bright = theme_of(ThemeChoice::dark);
    const float side = std::min(rect.width, rect.height);
    const float pen = std::clamp(side / 12, 1.5F, 5.0F);
    Colour colour = bright.text;
    if (highlight.kind == Kind::waiting) {
        colour = bright.warning;
        ui.paint.fill(rect, faded(colour, 0.22F), corner);
        brackets(ui.paint, rect.inset(pen), highlight_edge, pen * 0.7F + 1.5F);
        brackets(ui.paint, rect.inset(pen), colour, pen * 0.7F);
    } else {
        colour = highlight.kind == Kind::current
                     ? colour
                     : (highlight.kind == Kind::good ? bright.good : bright.bad);
        const float edge = side > 40 ? 2 : 1;
        ui.paint.outline(rect.inset(-2), highlight_edge, corner + 2, pen + 2 * edge);
        ui.paint.outline(rect.inset(edge - 2), colour, corner + 2 - edge, pen);
    }
    if (highlight.kind == Kind::good || highlight.kind == Kind::bad) {
        const Rect sign = Rect::around(rect.at(1, 0) + Point{-5, 5}, 14, 14);
        ui.paint.disc(sign.centre(), 8, colour);
        (highlight.kind == Kind::good ? icon::tick : icon::close)(ui.paint, sign.inset(1),
                                                                  highlight_edge);
    }
    if (!highlight.label.empty() && side >= 26) {
        const TextStyle style =
            TextStyle{highlight_edge, side > 80 ? size::heading_text : size::tiny_text}
                .bold()
                .centred();
        const Rect tag{rect.x + 1, rect.y + 1,
                       ui.paint.width_of(highlight.label, style) + style.size / 2, style.size + 2};
        ui.paint.fill(tag, colour, 4);
        ui.paint.text(tag, highlight.label, style);
    }
}

void draw_coordinates(Ui& ui, const ShownCells& cells, std::optional<Cell> pointed) {
    const Rect view = cells.viewport;
    const float pitch = cells.rect_of({1, 0}).x - cells.rect_of({0, 0}).x;
    for (int Cell::*axis : {&Cell::x, &Cell::y}) {
        const bool across = axis == &Cell::x;
        const int stride = stride_for(pitch, across && cells.last.x > 99 ? 25 : 16);
        for (int number = cells.first.*axis; number <= cells.last.*axis; ++number) {
            const int from_pointed = pointed ? std::abs((*pointed).*axis - number) : stride;
            Cell cell = cells.first;
            cell.*axis = number;
            const Point centre = cells.rect_of(cell).centre();
            const bool in_view =
                view.contains(across ? Point{centre.x, view.y} : Point{view.x, centre.y});
            if (!in_view || (from_pointed > 0 && (number % stride != 0 || from_pointed < stride))) {
                continue;
            }
            const TextStyle style = from_pointed == 0
                                        ? TextStyle{ui.theme.accent, size::tiny_text}.bold()
                                        : TextStyle{ui.theme.dim, size::tiny_text};
            const Rect place =
                across ? Rect::around({centre.x, view.y - coordinates_room.y / 2}, 26, 14)
                       : Rect::around({view.x - 16, centre.y}, 26, 14);
            ui.paint.text(place, std::to_string(number),
                          across ? style.centred() : style.flush_right());
        }
    }
    ui.report("coordinates", {view.x, view.y - coordinates_room.y, view.width, coordinates_room.y},
              to_text(cells.first));
}

}  // namespace noripan::ui
