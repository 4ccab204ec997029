#pragma once

#include "core/tile_field.hpp"
#include "ui/theme.hpp"
#include "ui/typeface.hpp"

namespace noripan::mines {

/// The picture of every Face, in their order, for the field shader. Each is drawn for a tile of
/// `side` pixels, at the top left of a square of `pitch`.
Image draw_symbols(int pitch, int side, const ui::Theme& theme, const ui::Typeface& digits);

}  // namespace noripan::mines
