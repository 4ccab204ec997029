#include "toolkit/paint/icons.hpp"

#include <cmath>
#include <numbers>

namespace noripan::ui::icon {
namespace {

void loudspeaker(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.04F, 0.36F), square.at(0.22F, 0.36F), square.at(0.48F, 0.12F),
                  square.at(0.48F, 0.88F), square.at(0.22F, 0.64F), square.at(0.04F, 0.64F),
                  square.at(0.04F, 0.36F)},
                 colour, pen(square));
}

/// An arrow that turns back; `side` is -1 to point left and 1 to point right.
void turning_arrow(const Painter& paint, Rect square, Colour colour, float side) {
    const auto at = [&](float across, float down) { return square.at(0.5F + side * across, down); };
    const float half_turn_from = side < 0 ? -0.25F : 0.25F;
    paint.arc(at(-0.1F, 0.6F), square.width * 0.25F, half_turn_from, half_turn_from + 0.5F, colour,
              pen(square));
    paint.stroke({at(0.36F, 0.35F), at(-0.1F, 0.35F)}, colour, pen(square));
    paint.stroke({at(0.15F, 0.85F), at(-0.1F, 0.85F)}, colour, pen(square));
    paint.stroke({at(0.17F, 0.15F), at(0.38F, 0.35F), at(0.17F, 0.55F)}, colour, pen(square));
}

}  // namespace

void undo(const Painter& paint, Rect square, Colour colour) {
    turning_arrow(paint, square, colour, -1);
}

void redo(const Painter& paint, Rect square, Colour colour) {
    turning_arrow(paint, square, colour, 1);
}

void hint(const Painter& paint, Rect square, Colour colour) {
    paint.arc(square.at(0.5F, 0.36F), square.width * 0.33F, 0.36F, 1.14F, colour, pen(square));
    paint.stroke({square.at(0.29F, 0.61F), square.at(0.36F, 0.77F), square.at(0.64F, 0.77F),
                  square.at(0.71F, 0.61F)},
                 colour, pen(square));
    paint.stroke({square.at(0.4F, 0.96F), square.at(0.6F, 0.96F)}, colour, pen(square));
}

void settings(const Painter& paint, Rect square, Colour colour) {
    for (const Point knob : {Point{0.65F, 0.2F}, Point{0.3F, 0.5F}, Point{0.58F, 0.8F}}) {
        paint.stroke({square.at(0.08F, knob.y), square.at(0.92F, knob.y)}, colour, pen(square));
        paint.disc(square.at(knob.x, knob.y), square.width * 0.13F, colour);
    }
}

void help(const Painter& paint, Rect square, Colour colour) {
    paint.ring(square.centre(), square.width * 0.5F, colour, pen(square));
    paint.arc(square.at(0.5F, 0.39F), square.width * 0.14F, -0.5F, 0.25F, colour, pen(square));
    paint.stroke({square.at(0.5F, 0.53F), square.at(0.5F, 0.57F)}, colour, pen(square));
    paint.disc(square.at(0.5F, 0.73F), pen(square) * 0.7F, colour);
}

void sound_on(const Painter& paint, Rect square, Colour colour) {
    loudspeaker(paint, square, colour);
    for (const float radius : {0.22F, 0.46F}) {
        paint.arc(square.centre(), square.width * radius, -0.12F, 0.12F, colour, pen(square));
    }
}

void sound_off(const Painter& paint, Rect square, Colour colour) {
    loudspeaker(paint, square, colour);
    paint.stroke({square.at(0.7F, 0.35F), square.at(1, 0.65F)}, colour, pen(square));
    paint.stroke({square.at(1, 0.35F), square.at(0.7F, 0.65F)}, colour, pen(square));
}

void side_panel(const Painter& paint, Rect square, Colour colour) {
    const Rect frame = square.inset(0, square.height * 0.08F);
    paint.outline(frame, colour, square.width * 0.18F, pen(square));
    paint.stroke({frame.at(0.62F, 0.08F), frame.at(0.62F, 0.92F)}, colour, pen(square));
}

void close(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.22F, 0.22F), square.at(0.78F, 0.78F)}, colour, pen(square));
    paint.stroke({square.at(0.78F, 0.22F), square.at(0.22F, 0.78F)}, colour, pen(square));
}

void records(const Painter& paint, Rect square, Colour colour) {
    for (const Point top : {Point{0.18F, 0.6F}, Point{0.5F, 0.12F}, Point{0.82F, 0.38F}}) {
        paint.stroke({square.at(top.x, top.y), square.at(top.x, 0.88F)}, colour, 2 * pen(square));
    }
}

void pause(const Painter& paint, Rect square, Colour colour) {
    for (const float bar : {0.32F, 0.68F}) {
        paint.stroke({square.at(bar, 0.2F), square.at(bar, 0.8F)}, colour, 2 * pen(square));
    }
}

void play(const Painter& paint, Rect square, Colour colour) {
    paint.triangle(square.at(0.2F, 0.08F), square.at(0.92F, 0.5F), square.at(0.2F, 0.92F), colour);
}

void previous(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.64F, 0.2F), square.at(0.32F, 0.5F), square.at(0.64F, 0.8F)}, colour,
                 pen(square));
}

void next(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.36F, 0.2F), square.at(0.68F, 0.5F), square.at(0.36F, 0.8F)}, colour,
                 pen(square));
}

void to_start(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.24F, 0.2F), square.at(0.24F, 0.8F)}, colour, pen(square));
    square.x += square.width * 0.12F;
    previous(paint, square, colour);
}

void to_end(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.76F, 0.2F), square.at(0.76F, 0.8F)}, colour, pen(square));
    square.x -= square.width * 0.12F;
    next(paint, square, colour);
}

void plus(const Painter& paint, Rect square, Colour colour) {
    minus(paint, square, colour);
    paint.stroke({square.at(0.5F, 0.2F), square.at(0.5F, 0.8F)}, colour, pen(square));
}

void minus(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.2F, 0.5F), square.at(0.8F, 0.5F)}, colour, pen(square));
}

void flag(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.28F, 0.1F), square.at(0.28F, 0.92F)}, colour, pen(square));
    paint.triangle(square.at(0.28F, 0.06F), square.at(0.88F, 0.33F), square.at(0.28F, 0.6F),
                   colour);
}

void folder(const Painter& paint, Rect square, Colour colour) {
    paint.fill(square.inset(0, square.height * 0.1F).cut_left(square.width * 0.45F), colour, 2);
    paint.fill(square.inset(0, square.height * 0.1F).cut_bottom(square.height * 0.65F), colour, 2);
}

void file(const Painter& paint, Rect square, Colour colour) {
    paint.outline(square.inset(square.width * 0.14F, 0), colour, 2, pen(square));
}

void calendar(const Painter& paint, Rect square, Colour colour) {
    const Rect page{square.x, square.at(0, 0.1F).y, square.width, square.height * 0.9F};
    paint.outline(page, colour, square.width * 0.18F, pen(square));
    paint.stroke({square.at(0.06F, 0.36F), square.at(0.94F, 0.36F)}, colour, pen(square));
    for (const float ring : {0.3F, 0.7F}) {
        paint.stroke({square.at(ring, 0), square.at(ring, 0.16F)}, colour, pen(square));
    }
    paint.stroke({square.at(0.32F, 0.66F), square.at(0.45F, 0.79F), square.at(0.7F, 0.54F)}, colour,
                 pen(square));
}

void graduation_cap(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.98F, 0.66F), square.at(0.98F, 0.36F), square.at(0.5F, 0.12F),
                  square.at(0.02F, 0.36F), square.at(0.5F, 0.6F), square.at(0.98F, 0.36F)},
                 colour, pen(square));
    paint.stroke({square.at(0.22F, 0.48F), square.at(0.22F, 0.78F), square.at(0.5F, 0.9F),
                  square.at(0.78F, 0.78F), square.at(0.78F, 0.48F)},
                 colour, pen(square));
}

void star(const Painter& paint, Rect square, Colour colour) {
    const auto corner = [&](int tenths, float reach) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(tenths) / 5;
        return square.at(0.5F + reach * std::sin(angle), 0.54F - reach * std::cos(angle));
    };
    // Each point stands on a base right across the star, so that no seam shows.
    for (int point = 0; point < 10; point += 2) {
        paint.triangle(corner(point, 0.54F), corner(point + 3, 0.22F), corner(point - 3, 0.22F),
                       colour);
    }
}

void friends(const Painter& paint, Rect square, Colour colour) {
    for (const float across : {0.24F, 0.76F}) {
        paint.disc(square.at(across, 0.3F), square.width * 0.17F, colour);
        paint.fill(
            Rect::around(square.at(across, 0.72F), square.width * 0.46F, square.height * 0.36F),
            colour, square.width * 0.16F);
    }
}

void tick(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.14F, 0.54F), square.at(0.4F, 0.8F), square.at(0.86F, 0.24F)}, colour,
                 1.5F * pen(square));
}

void copy(const Painter& paint, Rect square, Colour colour) {
    paint.outline(Rect::between(square.at(0.3F, 0.3F), square.at(1, 1)), colour, 3, pen(square));
    paint.stroke({square.at(0.06F, 0.66F), square.at(0.06F, 0.06F), square.at(0.66F, 0.06F)},
                 colour, pen(square));
}

void pencil(const Painter& paint, Rect square, Colour colour) {
    paint.stroke({square.at(0.1F, 0.9F), square.at(0.16F, 0.64F), square.at(0.72F, 0.08F),
                  square.at(0.92F, 0.28F), square.at(0.36F, 0.84F), square.at(0.1F, 0.9F)},
                 colour, pen(square));
}

void more(const Painter& paint, Rect square, Colour colour) {
    for (const float across : {0.14F, 0.5F, 0.86F}) {
        paint.disc(square.at(across, 0.5F), square.width * 0.11F, colour);
    }
}

void unfold(const Painter& paint, Rect square, Colour colour) {
    paint.triangle(square.at(0.16F, 0.32F), square.at(0.84F, 0.32F), square.at(0.5F, 0.76F),
                   colour);
}

void go_back(const Painter& paint, Rect square, Colour colour) {
    paint.arc(square.centre(), square.width * 0.44F, -0.42F, 0.42F, colour, pen(square));
    paint.stroke({square.at(0.06F, 0.06F), square.at(0.1F, 0.32F), square.at(0.36F, 0.3F)}, colour,
                 pen(square));
    paint.stroke({square.at(0.52F, 0.3F), square.at(0.52F, 0.54F), square.at(0.68F, 0.64F)}, colour,
                 pen(square));
}

}  // namespace noripan::ui::icon
