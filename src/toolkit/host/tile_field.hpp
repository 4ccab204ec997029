#pragma once

#include <cstdint>
#include <memory>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "base/grid.hpp"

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
    /// In one row, large symbols would be wider than a texture may be.
    static constexpr int symbols_across = 8;

    Grid<Tile> tiles;
    /// Rows of squares, each as large as a tile's pitch. Shared, so that it is uploaded once.
    std::shared_ptr<const Image> symbols;
    Point origin;
    Rect clip;
    float gap = 0;
    float corner_radius = 0;
    Colour background;

    int pitch() const { return symbols->size().width / symbols_across; }
};

}  // namespace noripan
