#pragma once

#include "contract/portrait.hpp"
#include "toolkit/paint/painter.hpp"

namespace noripan::ui {

/// On a disc that fills the square. Faces are drawn and not set in a font, so that they are the
/// same on every system and can show a feeling.
void draw_portrait(const Painter& paint, Rect square, Portrait portrait,
                   Feeling feeling = Feeling::calm);

/// All of them in one row, each 100 wide and calm, for a web page.
std::string portraits_as_svg();

}  // namespace noripan::ui
