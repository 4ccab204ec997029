#include "toolkit/widgets/plot.hpp"

#include <algorithm>
#include <cmath>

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

void line_plot(Ui& ui, std::string_view id, Rect area, std::span<const int> values) {
    ui.report(id, area, std::to_string(values.size()));
    const auto [low, high] = std::ranges::minmax(values);
    const Rect inside = area.inset(4, 20);
    std::vector<Point> places;
    for (const int value : values) {
        places.push_back(inside.at(
            static_cast<float>(places.size()) / static_cast<float>(values.size() - 1),
            static_cast<float>(high - value) / static_cast<float>(std::max(high - low, 1))));
    }
    // In narrow strips, since the shape under a line need not be convex.
    constexpr int strips = 120;
    for (int strip = 0; strip < strips; ++strip) {
        const float along =
            (static_cast<float>(strip) + 0.5F) / strips * static_cast<float>(places.size() - 1);
        const auto before = static_cast<std::size_t>(along);
        const float top =
            std::lerp(places[before].y, places[before + 1].y, along - std::floor(along));
        const Rect column = inside.column(strip, strips);
        ui.paint.fill({column.x, top, column.width, area.bottom() - top},
                      ui.theme.tint(ui.theme.accent));
    }
    ui.paint.stroke(places, ui.theme.accent, 3);
    ui.paint.disc(places.back(), 5, ui.theme.accent);
    const TextStyle label{ui.theme.dim, size::tiny_text};
    ui.paint.text(area.cut_top(16).inset(8, 0), std::to_string(high), label);
    ui.paint.text(area.cut_bottom(16).inset(8, 0), std::to_string(low), label);
}

}  // namespace noripan::ui
