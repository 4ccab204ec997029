#include "toolkit/widgets/plot.hpp"

#include <algorithm>

namespace noripan::ui {
namespace {

/// Each is the mean of itself and those beside it.
std::vector<Point> smoothed(std::span<const Point> points) {
    std::vector<Point> trend;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t reach = std::min(points.size() / 10, std::size_t{6});
        const std::size_t first = i - std::min(i, reach);
        const auto near = points.subspan(first, std::min(i + reach + 1, points.size()) - first);
        float sum = 0;
        for (const Point point : near) {
            sum += point.y;
        }
        trend.push_back({points[i].x, sum / static_cast<float>(near.size())});
    }
    return trend;
}

}  // namespace

void scatter_plot(Ui& ui, std::string_view id, Rect area, std::span<const PlotPoint> points,
                  const AxisLabel& label_x, const AxisLabel& label_y) {
    const TextStyle label{ui.theme.dim, size::small_text};
    ui.report(id, area, std::to_string(points.size()));
    const Rect axis = area.cut_left(62, size::gap);
    const Rect dates = area.cut_bottom(18);
    area = area.inset(4, 10);
    const auto [left, right] = std::ranges::minmax(points, {}, &PlotPoint::x);
    const auto [low, high] = std::ranges::minmax(points, {}, &PlotPoint::y);
    const auto part = [](double value, double from, double to) {
        return from == to ? 0.5F : static_cast<float>((value - from) / (to - from));
    };
    for (const double level : {low.y, high.y}) {
        const float y = area.at(0, part(level, high.y, low.y)).y;
        ui.paint.fill({area.x, y, area.width, 1}, ui.theme.line);
        ui.paint.text({axis.x, y - 10, axis.width, 20}, label_y(level), label.flush_right());
    }
    ui.paint.text(dates, label_x(left.x), label);
    ui.paint.text(dates, label_x(right.x), label.flush_right());

    std::vector<Point> places;
    for (const auto [x, y] : points) {
        places.push_back(area.at(part(x, left.x, right.x), part(y, high.y, low.y)));
        ui.paint.disc(places.back(), 3, faded(ui.theme.accent, 0.55F));
    }
    ui.paint.stroke(smoothed(places), ui.theme.accent, 2);
    if (area.inset(-size::gap).overlap(ui.paint.clip()).contains(ui.pointer())) {
        const auto nearest = std::ranges::min_element(
            places, {}, [&](Point place) { return (place - ui.pointer()).length(); });
        const auto [x, y] = points[nearest - places.begin()];
        ui.paint.disc(*nearest, 5, ui.theme.text);
        ui.tooltip = {Rect::around(*nearest, 10, 10), label_y(y) + " · " + label_x(x)};
    }
}

}  // namespace noripan::ui
