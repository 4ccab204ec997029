#include <cmath>

#include "shell/ending/ending.hpp"

namespace noripan::ui {

void confetti(Ui& ui, Rect area, Instant start, int scraps) {
    const float time = ui.progress(start, Millis(1500));
    if (time >= 1) {
        return;
    }
    const float opacity = std::min(4 * (1 - time), 1.0F);
    const auto& colours = theme_of(ThemeChoice::dark).series;
    for (int scrap = 0; scrap < scraps; ++scrap) {
        // Multiples of an irrational number scatter evenly, and never repeat.
        const auto scattered = [&](float step) {
            return std::fmod(static_cast<float>(scrap + 1) * step, 1.0F);
        };
        const float across = (scattered(0.618F) - 0.5F) * ease_out(std::min(2 * time, 1.0F));
        const float down = (0.4F * scattered(0.7549F) - 0.05F) * ease_out(time) +
                           (0.2F + 0.4F * scattered(0.5698F)) * time * time;
        const Point centre = area.at(0.5F + across, 0.04F + down);
        const float angle = 6 * scattered(0.4142F) + (18 * scattered(0.3247F) - 9) * time;
        const Point half = Point{std::cos(angle), std::sin(angle)} * 4;
        ui.paint.line(centre - half, centre + half,
                      faded(colours[scrap % (colours.size() - 1)], opacity),
                      2 + 4 * std::abs(std::sin(2 * angle)));
    }
}

}  // namespace noripan::ui
