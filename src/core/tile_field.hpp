#pragma once

#include <cstdint>
#include <memory>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/grid.hpp"

namespace noripan {

using Image = Grid<Colour>;

/// One texel of the texture from which the field shader paints.
struct Tile {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t symbol = 0;

    bool operator==(const Tile&) const = default;
};

/// A board of rounded square tiles, each with a colour and a symbol. All sizes are in pixels.
struct TileField {
    Grid<Tile> tiles;
    /// A row of squares, each as large as a tile's pitch. Shared, so that it is uploaded once.
    std::shared_ptr<const Image> symbols;
    Point origin;
    Rect clip;
    float gap = 0;
    float corner_radius = 0;
    Colour background;
};

}  // namespace noripan
