#include "toolkit/widgets/plot.hpp"

#include <algorithm>
#include <cmath>

namespace noripan::ui {

void line_plot(Ui& ui, std::string_view id, Rect area, std::span<const std::int64_t> values,
               const std::function<std::string(std::int64_t)>& label_of) {
    ui.report(id, area, std::to_string(values.size()));
    const Rect axis = area.cut_left(70, size::padding);
    area = area.inset(4, 10);
    const auto range = std::ranges::minmax(values);
    const auto height_of = [&](std::int64_t value) {
        return range.min == range.max ? 0.5F
                                      : static_cast<float>(range.max - value) /
                                            static_cast<float>(range.max - range.min);
    };
    for (const std::int64_t level : {range.min, range.max}) {
        const float y = area.at(0, height_of(level)).y;
        ui.paint.fill({area.x, y, area.width, 1}, ui.theme.line);
        ui.paint.text({axis.x, y - 10, axis.width, 20}, label_of(level),
                      TextStyle{ui.theme.dim, size::small_text}.flush_right());
    }

    const auto intervals = static_cast<float>(values.size() - 1);
    std::vector<Point> points;
    for (const std::int64_t value : values) {
        points.push_back(area.at(static_cast<float>(points.size()) / intervals, height_of(value)));
    }
    ui.paint.stroke(points, ui.theme.accent, 2);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool pointed =
            area.inset(-size::gap).overlap(ui.paint.clip()).contains(ui.pointer()) &&
            std::abs(ui.pointer().x - points[i].x) < area.width / intervals / 2;
        ui.paint.disc(points[i], pointed ? 5 : 3, ui.theme.accent);
        if (pointed) {
            ui.tooltip = {Rect::around(points[i], 10, 10), label_of(values[i])};
        }
    }
}

}  // namespace noripan::ui
