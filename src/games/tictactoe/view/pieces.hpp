#pragma once

#include "contract/portrait.hpp"
#include "contract/sides.hpp"
#include "toolkit/ui.hpp"

namespace noripan::tictactoe {

inline constexpr Colour ivory = rgb(0xFFF8EA);

Colour colour_of(Side side);

/// A mark as far as the pen has come, from 0 to 1.
void draw_mark(const ui::Painter& paint, Rect rect, Side side, Colour colour, float drawn = 1);

/// Gives a finished mark two eyes and a mouth.
void draw_face(const ui::Painter& paint, Rect rect, Side side, Feeling feeling);

/// A key with a lip. Returns its top, which sinks while it is `down`.
Rect draw_tile(const ui::Painter& paint, Rect rect, Colour colour, bool down);

}  // namespace noripan::tictactoe
