#pragma once

#include "core/grid.hpp"

namespace noripan {

// In pixels at a scale of 1.
inline constexpr GridSize smallest_window{640, 480};
inline constexpr GridSize default_window{1180, 740};
inline constexpr GridSize largest_window{8192, 8192};

}  // namespace noripan
