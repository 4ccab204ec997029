#include "toolkit/widgets/poster.hpp"

#include <algorithm>
#include <cmath>

#include "toolkit/text/shaper.hpp"

namespace noripan::ui {

float Poster::ems_of(std::string_view text) const {
    return paint.shape(text, Weight::bold).width();
}

void Poster::write(Rect rect, std::string text, TextStyle style, std::string id) {
    const float fitting =
        (rect.width - 1) / std::max(paint.shape(text, style.weight).width(), 1.0F);
    style.size = std::floor(std::max(std::min(style.size, fitting), size::tiny_text));
    lines.push_back({rect, std::move(text), style, std::move(id)});
}

void Poster::show(Ui& ui) const {
    for (const auto& [rect, colour, corner] : plates) {
        ui.paint.fill(rect, colour, corner);
    }
    for (const auto& [rect, text, style, id] : lines) {
        ui.paint.text(rect, text, style);
        if (!id.empty()) {
            // As high as its letters, so that a script can tell their size.
            ui.report(id, rect.centred(rect.width, style.size), text);
        }
    }
}

void Poster::print(Canvas& canvas) const {
    for (const auto& [rect, colour, corner] : plates) {
        canvas.fill(rect, colour, corner);
    }
    for (const Line& line : lines) {
        canvas.text(line.rect, line.text, line.style);
    }
}

}  // namespace noripan::ui
