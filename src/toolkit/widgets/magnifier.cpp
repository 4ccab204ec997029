#include "toolkit/widgets/magnifier.hpp"

#include <algorithm>
#include <utility>

namespace noripan::ui {

Rect Magnifier::update(const Ui& ui, Rect place) {
    constexpr float largest_zoom = 3;
    if (const auto* drag = ui.event_as<Dragged>();
        drag != nullptr && place.contains(ui.in_units(drag->start))) {
        const float before =
            std::exchange(zoom_, std::clamp(zoom_ * drag->stretch, 1.0F, largest_zoom));
        const Point by = ui.in_units(drag->by) * (1 / place.width);
        const Point centre = (ui.in_units(drag->centre) - place.origin()) * (1 / place.width);
        shift_ = centre + (shift_ + by - centre) * (zoom_ / before);
        shift_ = {std::clamp(shift_.x, 1 - zoom_, 0.0F),
                  std::clamp(shift_.y, (1 - zoom_) * place.height / place.width, 0.0F)};
    }
    // Keys and a mouse cannot move it, so they need a way back.
    if (ui.event_as<KeyPressed>() != nullptr || ui.event_as<WheelTurned>() != nullptr) {
        *this = {};
    }
    return Rect{place.x, place.y, place.width * zoom_, place.height * zoom_}.moved(shift_ *
                                                                                   place.width);
}

}  // namespace noripan::ui
