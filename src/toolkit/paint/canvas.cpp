#include "toolkit/paint/canvas.hpp"

#include <cmath>

#include <stb_image_write.h>

#include "base/unicode.hpp"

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
    const Rect core = rect.inset(corner + 0.5F);
    cover(rect, colour, [&](Point p) {
        return (p - Point{std::clamp(p.x, core.x, core.right()),
                          std::clamp(p.y, core.y, core.bottom())})
                   .length() -
               corner - 0.5F;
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
    const auto glyph_of = [&](char32_t c) {
        return paint_.typeface(style.weight, c).render(c, style.size);
    };
    const Glyph ellipsis = glyph_of(U'…');
    std::vector<Glyph> glyphs;
    float width = 0;
    for (const char32_t c : to_code_points(text)) {
        width += glyphs.emplace_back(glyph_of(c)).advance;
    }
    if (width > rect.width) {
        for (width += ellipsis.advance; width > rect.width && !glyphs.empty(); glyphs.pop_back()) {
            width -= glyphs.back().advance;
        }
        glyphs.push_back(ellipsis);
    }
    float pen = rect.x + (rect.width - width) * static_cast<float>(style.align) / 2;
    for (const Glyph& glyph : glyphs) {
        const Cell corner =
            Cell{static_cast<int>(std::lround(pen)), static_cast<int>(style.baseline_in(rect))} +
            glyph.offset;
        for (const Cell dot : glyph.ink.cells()) {
            if (const Cell pixel = corner + dot; image_.size().contains(pixel)) {
                image_[pixel] =
                    mix(image_[pixel], style.colour, static_cast<float>(glyph.ink[dot]) / 255);
            }
        }
        pen += glyph.advance;
    }
}

std::function<std::string()> Canvas::into_png() && {
    return [image = std::make_shared<const Image>(std::move(image_))] {
        std::string png;
        const auto append = [](void* to, void* bytes, int count) {
            static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
        };
        const auto [width, height] = image->size();
        stbi_write_png_to_func(append, &png, width, height, sizeof(Colour), image->values().data(),
                               0);
        return png;
    };
}

}  // namespace noripan::ui
