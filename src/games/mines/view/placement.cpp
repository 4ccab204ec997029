#include "games/mines/view/placement.hpp"

#include <cmath>

#include "games/mines/rules/gesture.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::mines {

Placement Placement::in(Rect area, GridSize board, float pitch, float scale) {
    constexpr int min_pitch_with_gap = 5;
    const Point cells{static_cast<float>(board.width), static_cast<float>(board.height)};
    Placement place{.scale = scale, .pitch_pixels = std::max(static_cast<int>(pitch * scale), 1)};
    place.gap_pixels =
        place.pitch_pixels < min_pitch_with_gap ? 0 : std::max((place.pitch_pixels + 6) / 18, 1);
    place.scrolls =
        cells.x * place.pitch() > area.width + 0.5F || cells.y * place.pitch() > area.height + 0.5F;
    if (place.scrolls) {
        area.cut_right(ui::Scroll::bar_room);
        area.cut_bottom(ui::Scroll::bar_room);
    }

    const auto on_pixel = [&](float length) { return std::round(length * scale) / scale; };
    const Rect shown = area.centred(std::min(cells.x * place.pitch(), area.width),
                                    std::min(cells.y * place.pitch(), area.height));
    place.viewport = {on_pixel(shown.x), on_pixel(shown.y), on_pixel(shown.width),
                      on_pixel(shown.height)};
    place.origin = place.viewport.origin();
    return place;
}

Rect Placement::rect_of(Cell cell) const {
    const float side = static_cast<float>(pitch_pixels - gap_pixels) / scale;
    return {origin.x + static_cast<float>(cell.x) * pitch(),
            origin.y + static_cast<float>(cell.y) * pitch(), side, side};
}

Cell Placement::dot_at(Point point) const {
    const Point dots = (point - origin) * (dots_per_cell / pitch());
    // Rounding must not move it out of the cell.
    const Cell cell = cell_at(point);
    const auto within = [](float dot, int whole) {
        return std::clamp(static_cast<int>(std::floor(dot)), whole * dots_per_cell,
                          (whole + 1) * dots_per_cell - 1);
    };
    return {within(dots.x, cell.x), within(dots.y, cell.y)};
}

Point Placement::point_of(Cell dot) const {
    return origin + Point{static_cast<float>(dot.x) + 0.5F, static_cast<float>(dot.y) + 0.5F} *
                        (pitch() / dots_per_cell);
}

Cell Placement::cell_at(Point point) const {
    return {static_cast<int>(std::floor((point.x - origin.x) / pitch())),
            static_cast<int>(std::floor((point.y - origin.y) / pitch()))};
}

}  // namespace noripan::mines
