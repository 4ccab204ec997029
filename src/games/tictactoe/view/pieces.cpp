#include "games/tictactoe/view/pieces.hpp"

namespace noripan::tictactoe {

Colour colour_of(Side side) {
    return side == Side::first ? rgb(0x14A38B) : rgb(0xF0703C);
}

void draw_mark(const ui::Painter& paint, Rect rect, Side side, Colour colour, float drawn) {
    const float pen = rect.width * (side == Side::first ? 0.13F : 0.21F);
    if (side == Side::first) {
        const float radius = rect.width * 0.28F;
        if (drawn < 1) {
            paint.arc(rect.centre(), radius, -0.25F, drawn - 0.25F, colour, pen);
        } else {
            paint.ring(rect.centre(), radius, colour, pen);
        }
        return;
    }
    const auto slash = [&](Point from, Point to, float part) {
        if (part > 0) {
            paint.stroke({from, from + (to - from) * std::min(part, 1.0F)}, colour, pen);
        }
    };
    slash(rect.at(0.28F, 0.28F), rect.at(0.72F, 0.72F), 2 * drawn);
    slash(rect.at(0.72F, 0.28F), rect.at(0.28F, 0.72F), 2 * drawn - 1);
}

void draw_face(const ui::Painter& paint, Rect rect, Side side, Feeling feeling) {
    constexpr Colour ink = rgb(0x2B2530);
    const float unit = rect.width * (side == Side::first ? 1 : 0.85F);
    const auto at = [&](float across, float down) {
        return rect.centre() + Point{across, down} * unit;
    };
    for (const float eye : {-0.07F, 0.07F}) {
        paint.disc(at(eye, -0.045F), unit * 0.026F, ink);
    }
    const float pen = unit * 0.02F;
    if (feeling == Feeling::sad) {
        paint.arc(at(0, 0.11F), unit * 0.06F, 0.6F, 0.9F, ink, pen);
    } else if (feeling == Feeling::glad) {
        paint.arc(at(0, 0.025F), unit * 0.035F, 0, 0.5F, ink, unit * 0.07F);
    } else {
        paint.arc(at(0, 0.01F), unit * 0.06F, 0.1F, 0.4F, ink, pen);
    }
}

Rect draw_tile(const ui::Painter& paint, Rect rect, Colour colour, bool down) {
    const float lip = rect.height / 22;
    const float corner = rect.width / 6;
    rect.height -= lip;
    paint.fill(rect.moved({0, lip}), mix(colour, rgb(0x3A2466), 0.3F), corner);
    rect = rect.moved({0, down ? lip * 0.7F : 0});
    paint.fill(rect, colour, corner);
    return rect;
}

}  // namespace noripan::tictactoe
