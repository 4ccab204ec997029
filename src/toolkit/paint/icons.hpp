#pragma once

#include "toolkit/paint/painter.hpp"

namespace noripan::ui {

/// Draws itself in a square.
using Icon = void (*)(const Painter& paint, Rect square, Colour colour);

namespace icon {

/// The width of an icon's lines.
inline float pen(Rect square) {
    return square.width / 11;
}

void undo(const Painter& paint, Rect square, Colour colour);
void redo(const Painter& paint, Rect square, Colour colour);
void hint(const Painter& paint, Rect square, Colour colour);
void settings(const Painter& paint, Rect square, Colour colour);
void help(const Painter& paint, Rect square, Colour colour);
void side_panel(const Painter& paint, Rect square, Colour colour);
void close(const Painter& paint, Rect square, Colour colour);
void records(const Painter& paint, Rect square, Colour colour);
void pause(const Painter& paint, Rect square, Colour colour);
void play(const Painter& paint, Rect square, Colour colour);
void previous(const Painter& paint, Rect square, Colour colour);
void next(const Painter& paint, Rect square, Colour colour);
void to_start(const Painter& paint, Rect square, Colour colour);
void to_end(const Painter& paint, Rect square, Colour colour);
void plus(const Painter& paint, Rect square, Colour colour);
void minus(const Painter& paint, Rect square, Colour colour);
void flag(const Painter& paint, Rect square, Colour colour);
void sound_on(const Painter& paint, Rect square, Colour colour);
void sound_off(const Painter& paint, Rect square, Colour colour);
void folder(const Painter& paint, Rect square, Colour colour);
void file(const Painter& paint, Rect square, Colour colour);
void calendar(const Painter& paint, Rect square, Colour colour);
void star(const Painter& paint, Rect square, Colour colour);
void graduation_cap(const Painter& paint, Rect square, Colour colour);
void friends(const Painter& paint, Rect square, Colour colour);
void tick(const Painter& paint, Rect square, Colour colour);
void copy(const Painter& paint, Rect square, Colour colour);
void pencil(const Painter& paint, Rect square, Colour colour);
void more(const Painter& paint, Rect square, Colour colour);
void unfold(const Painter& paint, Rect square, Colour colour);
void go_back(const Painter& paint, Rect square, Colour colour);

}  // namespace icon
}  // namespace noripan::ui
