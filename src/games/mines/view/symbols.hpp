#pragma once

#include "games/mines/rules/game.hpp"
#include "toolkit/host/tile_field.hpp"
#include "toolkit/paint/painter.hpp"

namespace noripan::mines {

/// For the field alone: grey tiles, and the old colours of the numbers.
const ui::Theme& classic_theme();

/// Of a covered cell.
Colour tile_colour(const ui::Theme& theme);

/// For a mine that the reveal overlay shows through its cover.
std::uint8_t peeked_symbol(Face face);
/// The same for a number from 1 to 8.
std::uint8_t peeked_symbol(int number);

/// What the odds draw on their pale tiles. A mine that is `small` leaves room for a figure.
enum class OddsSymbol { plain, safe, certain, small_mine, certain_mine, wrong_flag };
std::uint8_t symbol_of(OddsSymbol symbol);
inline constexpr Colour odds_ink = rgb(0x161B24);

/// Of a mine that shows through its cover.
Colour peeked_ink(const ui::Theme& theme);

/// The picture of every Face, in their order, and then the others, for the field shader. Each is
/// drawn for a tile of `side` pixels, at the top left of a square of `pitch`.
Image draw_symbols(int pitch, int side, const ui::Theme& theme, const ui::Painter& paint);

}  // namespace noripan::mines
