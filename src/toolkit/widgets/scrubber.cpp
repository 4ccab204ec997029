#include "toolkit/widgets/scrubber.hpp"

#include <algorithm>
#include <cmath>

namespace noripan::ui {

Scrubber::Scrubber(Ui& ui, std::string_view id, Rect rect, int last)
    : interaction_(ui.read_only ? Interaction{} : ui.surface_target(id, rect)),
      track_(rect.inset(10, rect.height / 2 - 2)),
      length_(static_cast<float>(std::max(last, 1))) {
    ui.offer_finger(rect, FingerUse::slide);
    const float along = std::clamp((ui.pointer().x - track_.x) / track_.width, 0.0F, 1.0F);
    pointed_ = std::min(static_cast<int>(std::lround(along * length_)), last);
}

Point Scrubber::place_of(int stop) const {
    return track_.at(static_cast<float>(stop) / length_, 0.5F);
}

void Scrubber::draw(const Ui& ui, int stop) const {
    const Point knob = place_of(stop);
    ui.paint.fill(track_, ui.theme.piece, 2);
    ui.paint.fill({track_.x, track_.y, knob.x - track_.x, track_.height}, ui.theme.accent, 2);
    ui.paint.disc(knob, interaction_.hovered || held() ? 8 : 6, ui.theme.accent);
}

}  // namespace noripan::ui
