#pragma once

#include <cmath>

#include "base/grid.hpp"

namespace noripan {

// In pixels at a scale of 1.
inline constexpr GridSize smallest_window{640, 480};
inline constexpr GridSize default_window{1180, 740};
inline constexpr GridSize largest_window{8192, 8192};

inline constexpr float smallest_scale = 0.75F;
inline constexpr float largest_scale = 3;

inline GridSize scaled(GridSize size, float scale) {
    const auto side = [&](int length) {
        return static_cast<int>(std::lround(static_cast<float>(length) * scale));
    };
    return {side(size.width), side(size.height)};
}

}  // namespace noripan
