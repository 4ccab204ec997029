#include "toolkit/paint/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "toolkit/paint/png.hpp"
#include "toolkit/text/shaper.hpp"

namespace noripan::ui {

template <class Distance>
void Canvas::cover(Rect bounds, Colour colour, const Distance& distance) {
    const Cell first{static_cast<int>(bounds.x) - 1, static_cast<int>(bounds.y) - 1};
    for (const Cell offset :
         AllCells({static_cast<int>(bounds.width) + 3, static_cast<int>(bounds.height) + 3})) {
        if (const Cell pixel = first + offset; image_.size().contains(pixel)) {
            const Point middle{static_cast<float>(pixel.x) + 0.5F,
                               static_cast<float>(pixel.y) + 0.5F};
            image_[pixel] =
                mix(image_[pixel], colour, std::clamp(0.5F - distance(middle), 0.0F, 1.0F));
        }
    }
}

void Canvas::fill(Rect rect, Colour colour, float corner) {
    const float radius = std::min({corner + 0.5F, rect.width / 2, rect.height / 2});
    const Rect core = rect.inset(radius);
    cover(rect, colour, [&](Point p) {
        const Point beyond{std::max({core.x - p.x, p.x - core.right(), 0.0F}),
                           std::max({core.y - p.y, p.y - core.bottom(), 0.0F})};
        return beyond.length() - radius;
    });
}

void Canvas::stroke(std::span<const Point> points, Colour colour, float width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point from = points[i - 1];
        const Point to = points[i];
        cover(Rect::between(from, to).inset(-width), colour,
              [&](Point p) { return distance_to_segment(p, from, to) - width / 2; });
    }
}

void Canvas::text(Rect rect, std::string_view text, const TextStyle& style) {
    const ShapedLine* line = &paint_.shape(text, style.weight);
    if (const float room = rect.width / style.size; line->width() > room) {
        const std::size_t kept =
            line->end_within(0, room - paint_.shape("…", style.weight).width());
        line = &paint_.shape(std::string(text.substr(0, kept)) + "…", style.weight);
    }
    const float slack = rect.width - line->width() * style.size;
    Point pen{rect.x + slack * static_cast<float>(style.align) / 2, style.baseline_in(rect)};
    for (const PlacedGlyph& glyph : line->glyphs) {
        const Point at = pen + glyph.offset * style.size;
        const GlyphImage drawn = glyph.face->render(glyph.id, style.size, at.x - std::floor(at.x));
        const Cell corner = Cell{static_cast<int>(at.x), static_cast<int>(at.y)} + drawn.offset;
        for (const Cell dot : drawn.pixels.cells()) {
            if (const Cell pixel = corner + dot; image_.size().contains(pixel)) {
                Colour ink = drawn.coloured ? drawn.pixels[dot] : style.colour;
                ink.alpha = 255;
                image_[pixel] =
                    mix(image_[pixel], ink, static_cast<float>(drawn.pixels[dot].alpha) / 255);
            }
        }
        pen.x += glyph.advance * style.size;
    }
}

std::function<std::string()> Canvas::into_png() && {
    return [image = std::make_shared<const Image>(std::move(image_))] { return as_png(*image); };
}

}  // namespace noripan::ui
