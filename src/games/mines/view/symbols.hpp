#pragma once

#include "games/mines/rules/game.hpp"
#include "toolkit/host/tile_field.hpp"
#include "toolkit/paint/painter.hpp"

namespace noripan::mines {

/// Of a covered cell.
Colour tile_colour(const ui::Theme& theme);

/// For a mine that the reveal overlay shows through its cover.
std::uint8_t peeked_symbol(Face face);
/// The same for a number from 1 to 8.
std::uint8_t peeked_symbol(int number);

/// The picture of every Face, in their order, and then the small digits of labels, for the field
/// shader. Each is drawn for a tile of `side` pixels, at the top left of a square of `pitch`.
Image draw_symbols(int pitch, int side, const ui::Theme& theme, const ui::Painter& paint);

/// The symbols whose left and right halves spell a number below 100.
std::array<std::uint8_t, 2> label_symbols(int number);

}  // namespace noripan::mines
