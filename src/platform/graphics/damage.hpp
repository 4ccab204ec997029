#pragma once

#include <cstdint>
#include <vector>

#include "toolkit/host/tile_field.hpp"

struct ImDrawData;

namespace noripan::platform {

/// Finds the parts of the window in which a frame differs from the one before. Software OpenGL pays
/// for every pixel, and a click or a tick of the clock changes few.
class Damage {
public:
    /// In pixels: none, one, or two if a cell and its counter lie far apart. `field` is null in a
    /// frame without one.
    std::vector<Rect> of_frame(const ImDrawData& frame, const TileField* field);
    /// Whether a triangle of that frame, counted through all its lists, may touch an area.
    bool touches(std::size_t triangle, Rect area) const {
        return !triangles_[triangle].bounds.overlap(area).empty();
    }

private:
    struct Triangle {
        /// Of its corners and its clip, since a frame can have tens of thousands.
        std::uint64_t hash = 0;
        Rect bounds;

        bool operator==(const Triangle& other) const { return hash == other.hash; }
    };

    Rect of_triangles(const ImDrawData& frame);
    Rect of_field(const TileField& field);

    std::vector<Triangle> triangles_;
    std::vector<Triangle> earlier_triangles_;
    std::vector<std::uint64_t> corner_hashes_;
    TileField field_;
};

}  // namespace noripan::platform
