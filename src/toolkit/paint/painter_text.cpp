#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/parse.hpp"
#include "toolkit/paint/painter.hpp"
#include "toolkit/text/fonts.hpp"

// The part of Painter that measures and draws text.

namespace noripan::ui {

const ShapedLine& Painter::shape(std::string_view text, Weight weight) const {
    return fonts_.shaper.shape(text, weight);
}

float Painter::em_of(const TextStyle& style) const {
    return std::max(std::round(style.size * scale_), 1.0F) / scale_;
}

const Typeface& Painter::typeface(Weight weight) const {
    return fonts_.shaper.typeface(weight);
}

float Painter::width_of(std::string_view text, const TextStyle& style) const {
    return shape(text, style.weight).width() * em_of(style);
}

void Painter::text(Rect rect, std::string_view text, TextStyle style) {
    if (on_text && !text.empty()) {
        on_text(rect, text, style);
    }
    if (!shown_ || text.empty()) {
        return;
    }
    const ShapedLine* line = &shape(text, style.weight);
    const float room = rect.width + 1;
    if (line->width() * em_of(style) > room) {
        style.size = std::min(style.size, std::max(style.size * 0.85F, size::small_text));
    }
    if (line->width() * em_of(style) > room) {
        cut_short_.emplace_back(text);
        const std::size_t kept = line->end_within(0, (room - width_of("…", style)) / em_of(style));
        line = &shape(std::string(text.substr(0, kept)) + "…", style.weight);
    }
    const float slack = rect.width - line->width() * em_of(style);
    glyphs(*line, {rect.x + slack * static_cast<float>(style.align) / 2, style.baseline_in(rect)},
           style);
}

void Painter::glyphs(const ShapedLine& line, Point pen, const TextStyle& style) const {
    const float em = em_of(style) * scale_;
    const Rect visible = to_pixels(clip()).inset(-2 * em);
    pen = {std::round(pen.x * scale_), std::round(pen.y * scale_)};
    for (const PlacedGlyph& glyph : line.glyphs) {
        const Point at = std::exchange(pen, pen + Point{glyph.advance * em, 0}) + glyph.offset * em;
        if (!visible.contains(at)) {
            continue;
        }
        const Point pixel{std::floor(at.x), std::round(at.y)};
        const auto& [place, offset, coloured] =
            fonts_.sheet.find(glyph, static_cast<int>(std::lround(em)), at.x - pixel.x);
        if (place.empty()) {
            continue;
        }
        const Point corner = pixel + offset;
        const Point from = fonts_.sheet.coordinates_of(place.origin());
        const Point to = fonts_.sheet.coordinates_of(place.at(1, 1));
        const Colour ink = coloured ? Colour{255, 255, 255, style.colour.alpha} : style.colour;
        list_.PrimReserve(6, 4);
        list_.PrimRectUV({corner.x, corner.y}, {corner.x + place.width, corner.y + place.height},
                         {from.x, from.y}, {to.x, to.y},
                         IM_COL32(ink.red, ink.green, ink.blue, ink.alpha));
    }
}

std::vector<std::string_view> Painter::wrap(std::string_view text, float width,
                                            const TextStyle& style) const {
    text = trim(text);
    const ShapedLine& whole = shape(text, style.weight);
    std::vector<std::string_view> lines;
    for (std::size_t from = 0; from < text.size();) {
        // A hair more, so that a text fits the width that it was measured to have.
        std::size_t end = whole.end_within(from, (width + 0.01F) / em_of(style));
        if (const std::size_t space = text.rfind(' ', end);
            end < text.size() && space != std::string_view::npos && space > from) {
            end = space;
        }
        lines.push_back(trim(text.substr(from, end - from)));
        from = text.find_first_not_of(' ', end);
    }
    return lines;
}

}  // namespace noripan::ui
