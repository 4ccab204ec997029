#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Two or more values from left to right, with the highest and the lowest named on the axis.
void line_plot(Ui& ui, std::string_view id, Rect area, std::span<const std::int64_t> values,
               const std::function<std::string(std::int64_t)>& label_of);

}  // namespace noripan::ui
