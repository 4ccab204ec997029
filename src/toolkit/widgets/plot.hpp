#pragma once

#include <functional>
#include <span>
#include <string>

#include "toolkit/ui.hpp"

namespace noripan::ui {

struct PlotPoint {
    double x = 0;
    double y = 0;
};

using AxisLabel = std::function<std::string(double)>;

/// Two or more points from left to right, with a line for their trend. Each axis names its ends.
void scatter_plot(Ui& ui, std::string_view id, Rect area, std::span<const PlotPoint> points,
                  const AxisLabel& label_x, const AxisLabel& label_y);

/// Two or more values at even steps, as a line over a wash. It names the highest and the lowest.
void line_plot(Ui& ui, std::string_view id, Rect area, std::span<const int> values);

}  // namespace noripan::ui
