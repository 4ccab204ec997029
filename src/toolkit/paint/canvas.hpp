#pragma once

#include <functional>

#include "toolkit/host/tile_field.hpp"
#include "toolkit/paint/painter.hpp"

namespace noripan::ui {

/// Paints a picture for export, which may be far larger than the window. Sizes are in pixels.
class Canvas {
public:
    /// The painter lends its typefaces.
    Canvas(const Painter& paint, GridSize size, Colour background)
        : paint_(paint), image_(size, background) {}

    void fill(Rect rect, Colour colour, float corner = 0);
    void stroke(std::span<const Point> points, Colour colour, float width);
    /// One line, cut short if need be.
    void text(Rect rect, std::string_view text, const TextStyle& style);

    const Image& image() const { return image_; }
    /// Encoding is slow, so it is left for any thread to do.
    std::function<std::string()> into_png() &&;

private:
    /// `distance` says how far a point lies outside the shape.
    template <class Distance>
    void cover(Rect bounds, Colour colour, const Distance& distance);

    const Painter& paint_;
    Image image_;
};

}  // namespace noripan::ui
