#include "ui/mines/placement.hpp"

#include <cmath>

#include "ui/scroll.hpp"

namespace noripan::mines {
namespace {

constexpr float smallest_pitch = 11;
constexpr float scrolling_pitch = 20;
constexpr float largest_pitch = 72;

}  // namespace

Placement Placement::fit(GridSize board, Rect area, float scale) {
    const Point cells{static_cast<float>(board.width), static_cast<float>(board.height)};
    float pitch = std::min({area.width / cells.x, area.height / cells.y, largest_pitch});
    if (pitch < smallest_pitch) {
        pitch = scrolling_pitch;
        area.cut_right(ui::Scroll::bar_room);
        area.cut_bottom(ui::Scroll::bar_room);
    }
    Placement place{.scale = scale, .pitch_pixels = static_cast<int>(pitch * scale)};
    place.gap_pixels = std::max((place.pitch_pixels + 6) / 18, 1);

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

Cell Placement::cell_at(Point point) const {
    return {static_cast<int>(std::floor((point.x - origin.x) / pitch())),
            static_cast<int>(std::floor((point.y - origin.y) / pitch()))};
}

}  // namespace noripan::mines
