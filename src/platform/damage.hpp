#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/tile_field.hpp"

struct ImDrawData;

namespace noripan::platform {

/// Finds the part of the window in which a frame differs from the one before. Software OpenGL pays
/// for every pixel, and a click or a tick of the clock changes few.
class Damage {
public:
    /// In pixels; empty if nothing differs. `field` is null in a frame without one.
    Rect of_frame(const ImDrawData& frame, const TileField* field);

private:
    struct Corner {
        Point position;
        Point texel;
        std::uint32_t colour = 0;

        bool operator==(const Corner&) const = default;
    };

    struct Triangle {
        std::array<Corner, 3> corners;
        Rect clip;

        bool operator==(const Triangle&) const = default;
    };

    Rect of_triangles(const ImDrawData& frame);
    Rect of_field(const TileField& field);

    std::vector<Triangle> triangles_;
    TileField field_;
};

}  // namespace noripan::platform
