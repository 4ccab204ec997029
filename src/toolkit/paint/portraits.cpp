#include "toolkit/paint/portraits.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include <fmt/format.h>

namespace noripan::ui {
namespace {

/// Places and sizes are hundredths of the disc, from its centre. A part off the middle is drawn on
/// both sides, unless it is `lone`.
struct Part {
    enum class Shape { oval, spike, ring };

    Shape shape = Shape::oval;
    std::uint32_t colour = 0;
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    /// In degrees, clockwise. A spike points up at 0.
    float tilt = 0;
    bool lone = false;
};

struct Drawing {
    std::uint32_t backdrop = 0;
    /// From back to front. The eyes and the mouth go over them.
    std::vector<Part> parts;
    Point eye{13, 2};
    /// None for a beak.
    std::optional<float> mouth = 20;
};

constexpr auto oval = Part::Shape::oval;
constexpr auto spike = Part::Shape::spike;
constexpr std::uint32_t dark_ink = 0x2B2230;
constexpr std::uint32_t white = 0xFFFFFF;
constexpr std::uint32_t pink = 0xF7A1B0;
constexpr std::uint32_t gold = 0xFFC83D;

Drawing child(std::uint32_t backdrop, std::uint32_t skin, std::vector<Part> behind,
              const std::vector<Part>& in_front) {
    behind.insert(
        behind.end(),
        {{oval, skin, 30, 9, 12, 14}, {oval, skin, 0, 7, 60, 60}, {oval, 0xF5958C, 19, 17, 10, 7}});
    behind.insert(behind.end(), in_front.begin(), in_front.end());
    return {backdrop, std::move(behind), {12, 8}, 21};
}

std::vector<Drawing> people() {
    constexpr std::uint32_t fair = 0xFFDDBF;
    constexpr std::uint32_t tan = 0xF0BE94;
    constexpr std::uint32_t brown = 0xC98E62;
    constexpr std::uint32_t dark = 0x3A2A2E;
    constexpr std::uint32_t chestnut = 0x7A4A2B;
    const auto crown = [](std::uint32_t hair) { return Part{oval, hair, 0, -5, 70, 62}; };
    const auto parting = [](std::uint32_t hair) { return Part{oval, hair, 15, -16, 38, 21, 28}; };
    const auto fringe = [](std::uint32_t hair) { return Part{oval, hair, 0, -16, 60, 28}; };
    return {
        child(0xF6D5F5, tan, {{oval, white, 0, -39, 16, 16}, crown(0x2E9E6B)},
              {fringe(0x2E9E6B), {oval, 0xE9FFF3, 0, -9, 68, 12}}),
        child(0xBFE3FF, fair, {crown(dark)}, {fringe(dark)}),
        child(0xFFD3E0, fair, {{oval, dark, 36, 10, 17, 32, -18}, crown(dark)},
              {parting(dark), {oval, 0xE8476A, 32, -7, 10, 10}}),
        child(0xFFE9A8, tan, {crown(0xE0483E)},
              {fringe(0xE0483E), {oval, 0xA92C26, 0, -7, 72, 12}, {oval, white, 0, -23, 11, 11}}),
        child(0xD9CCFF, tan, {{oval, chestnut, 0, -37, 26, 22}, crown(chestnut)},
              {parting(chestnut)}),
        child(0xC8F0D2, fair, {crown(chestnut)},
              {{oval, chestnut, -6, -17, 54, 24, -12, true},
               {Part::Shape::ring, 0x2F5FB3, 12, 8, 21, 21}}),
        child(0xFFD9B8, fair, {{oval, dark, 24, 12, 26, 56}, crown(dark)},
              {parting(dark), {oval, gold, 20, -17, 14, 6, 35, true}}),
        child(0xB8EEF0, brown,
              {{oval, dark, 29, -6, 22, 24},
               {oval, dark, 19, -24, 27, 27},
               {oval, dark, 0, -30, 28, 26}},
              {{oval, dark, 17, -16, 20, 18}, {oval, dark, 0, -18, 22, 20}}),
        {0xDDE3EC, {{oval, 0xFFD866, 0, 2, 68, 68}, {oval, 0xF7A86B, 21, 12, 11, 8}}, {12, -2}, 13},
    };
}

std::vector<Drawing> zodiac() {
    return {
        // Mouse
        {0xFFDDB8,
         {{oval, 0xA9A4B5, 27, -21, 33, 33},
          {oval, pink, 27, -21, 21, 21},
          {oval, 0xC4C0CE, 0, 8, 62, 56},
          {oval, dark_ink, 27, 15, 18, 1.5F, -10},
          {oval, dark_ink, 27, 21, 18, 1.5F, 10},
          {oval, 0xE8637F, 0, 14, 9, 7}},
         {12, 4},
         22},
        // Rabbit
        {0xB5DCFF,
         {{oval, white, 14, -25, 18, 44, 10},
          {oval, pink, 14, -25, 8, 30, 10},
          {oval, white, 0, 14, 62, 52},
          {oval, 0xFFD0D8, 21, 20, 11, 8},
          {oval, 0xE8637F, 0, 18, 7, 5}},
         {12, 11},
         25},
        // Sheep
        {0xBDE8A8,
         {{oval, white, 26, -12, 28, 28},
          {oval, white, 26, 14, 26, 26},
          {oval, white, 13, 29, 26, 22},
          {oval, 0xD9A884, 32, 2, 22, 11, 20},
          {oval, 0xF3CFB0, 0, 8, 48, 52},
          {oval, white, 14, -22, 26, 26},
          {oval, white, 0, -24, 26, 30},
          {oval, 0xB5705F, 0, 15, 7, 5}},
         {11, 5},
         22},
        // Pig
        {0xFFF0C2,
         {{spike, 0xF2839C, 25, -24, 26, 28, 35},
          {oval, 0xFFB3C3, 0, 5, 72, 64},
          {oval, 0xF2839C, 0, 12, 28, 19},
          {oval, 0x9C3B55, 5.5F, 12, 5, 8}},
         {16, -3},
         26},
        // Dog
        {0xDCD0FF,
         {{oval, 0xF4DDB8, 0, 4, 62, 64},
          {oval, 0xD9A566, 14, -2, 22, 24, 0, true},
          {oval, 0x8A5A34, 31, -3, 20, 46, -16},
          {oval, white, 0, 19, 32, 24},
          {oval, dark_ink, 0, 12, 13, 9}},
         {13, -1},
         22},
        // Monkey
        {0xFFEFA0,
         {{oval, 0x96603A, 34, 3, 22, 24},
          {oval, 0xF7CFA6, 35, 3, 12, 14},
          {oval, 0x96603A, 0, 2, 66, 68},
          {oval, 0xF7CFA6, 11, -2, 28, 30},
          {oval, 0xF7CFA6, 0, 17, 46, 30},
          {oval, 0x96603A, 3, 11, 3, 4}},
         {11, -1},
         20},
    };
}

std::vector<Drawing> rest_of_zodiac() {
    const Part nose{oval, dark_ink, 0, 13, 9, 7};
    return {
        // Horse
        {0xBFEFE9,
         {{spike, 0xB9733F, 19, -32, 17, 24, 15},
          {oval, 0xC9844D, 0, -2, 52, 62},
          {oval, white, 0, -2, 9, 36},
          {oval, 0xF0CFAB, 0, 23, 44, 32},
          {oval, 0x5A3522, 0, -29, 24, 22},
          {spike, 0x5A3522, 0, -16, 16, 16, 180},
          {oval, 0x8A5230, 9, 19, 5, 6}},
         {14, -4},
         29},
        // Snake
        {0xFFD9C4,
         {{oval, 0x3F9B4B, 0, 34, 56, 20},
          {oval, 0x58B85C, 0, 20, 28, 34},
          {oval, 0x6FCB68, 0, -7, 64, 50},
          {oval, 0x3F9B4B, 0, -25, 10, 8},
          {oval, 0x3F9B4B, 15, -22, 8, 6, 20},
          {oval, 0xF4FFC9, 14, -9, 17, 19},
          {oval, 0xE0483E, 0, 15, 4, 14},
          {oval, 0xE0483E, 3, 24, 3, 9, -30}},
         {14, -9},
         6},
        // Tiger
        {0xBBDDFF,
         {{oval, 0xE8862A, 26, -24, 22, 22},
          {oval, dark_ink, 26, -24, 11, 11},
          {oval, 0xFFA23A, 0, 5, 72, 64},
          {spike, dark_ink, 0, -18, 9, 17, 180},
          {spike, dark_ink, 12, -18, 7, 12, 190},
          {spike, dark_ink, 29, 2, 8, 14, -90},
          {spike, dark_ink, 27, 14, 7, 13, -75},
          {oval, white, 0, 21, 34, 26},
          nose},
         {14, 0},
         23},
        // Dragon
        {0xFFD6D1,
         {{spike, gold, 17, -32, 12, 28, 14},
          {spike, 0xE0483E, 34, -4, 18, 22, 70},
          {spike, 0xE0483E, 32, 12, 16, 20, 105},
          {spike, 0xE0483E, 0, -31, 15, 17},
          {oval, 0x2FAE8F, 0, 0, 60, 56},
          {oval, 0x9BE3C4, 0, 20, 48, 32},
          {oval, gold, 29, 24, 24, 3, 28},
          {oval, 0x1B6F5C, 8, 14, 5, 5},
          {oval, white, 13, -11, 15, 5, -18}},
         {13, -3},
         24},
    };
}

std::vector<Drawing> other_animals() {
    constexpr std::uint32_t beak = 0xF2802E;
    const Part nose{oval, dark_ink, 0, 13, 10, 7};
    return {
        // Chick
        {0xC9ECFF,
         {{oval, 0xF7C325, 5, -31, 8, 20, 25},
          {oval, 0xFFDC4A, 0, 6, 68, 66},
          {oval, 0xFFAE73, 22, 13, 11, 8},
          {spike, beak, 0, 14, 17, 13, 180}},
         {13, 1},
         {}},
        // Cat
        {0xFFE3B8,
         {{spike, 0x8D93A3, 23, -24, 28, 30, 24},
          {spike, pink, 23, -23, 14, 17, 24},
          {oval, 0xAAB0BE, 0, 7, 70, 58},
          {oval, white, 0, 20, 28, 20},
          {oval, dark_ink, 29, 14, 18, 1.5F, -10},
          {oval, dark_ink, 29, 20, 18, 1.5F, 10},
          {spike, 0xE8637F, 0, 14, 9, 7, 180}},
         {14, 3},
         21},
        // Owl
        {0xD5CCFA,
         {{spike, 0x7A5236, 24, -27, 20, 24, 28},
          {oval, 0x96683F, 0, 5, 72, 68},
          {oval, 0xFFF3D6, 15, 1, 32, 32},
          {Part::Shape::ring, gold, 15, 1, 21, 21},
          {spike, beak, 0, 18, 13, 17, 180}},
         {15, 1},
         {}},
        // Frog
        {0xCDEBFF,
         {{oval, 0x63BE55, 19, -17, 28, 28},
          {oval, 0x63BE55, 0, 10, 76, 52},
          {oval, white, 19, -17, 18, 18},
          {oval, 0xF7B0A0, 25, 13, 11, 8}},
         {19, -17},
         13},
        // Bear
        {0xD3F0C2,
         {{oval, 0x9A6A45, 25, -24, 24, 24},
          {oval, 0xE3BD94, 25, -24, 12, 12},
          {oval, 0xAD7A50, 0, 5, 68, 64},
          {oval, 0xF0D6B5, 0, 19, 32, 26},
          nose},
         {14, 0},
         22},
        // Fox
        {0xC6EEF2,
         {{spike, 0xE0682A, 22, -26, 26, 32, 18},
          {spike, dark_ink, 22, -26, 12, 17, 18},
          {oval, 0xF5833A, 0, 6, 68, 56},
          {oval, white, 17, 18, 38, 22, -25},
          {oval, white, 0, 25, 26, 20},
          {oval, dark_ink, 0, 17, 10, 7}},
         {14, 2},
         25},
    };
}

const Drawing& drawing_of(Portrait portrait) {
    static const std::vector all = [] {
        std::vector<Drawing> in_order = people();
        for (const auto& more : {zodiac(), rest_of_zodiac(), other_animals()}) {
            in_order.insert(in_order.end(), more.begin(), more.end());
        }
        return in_order;
    }();
    return all.at(static_cast<std::size_t>(portrait));
}

/// `side` is 1, or -1 for the mirror image.
void draw_part(const Painter& paint, Point middle, float unit, const Part& part, float side) {
    constexpr float degree = std::numbers::pi_v<float> / 180;
    const float angle = side * part.tilt * degree;
    const Point centre = middle + Point{side * part.x, part.y} * unit;
    const Point across = Point{std::cos(angle), std::sin(angle)} * (part.width * unit / 2);
    const Point down = Point{-std::sin(angle), std::cos(angle)} * (part.height * unit / 2);
    if (part.shape == oval) {
        paint.oval(centre, across, down, rgb(part.colour));
    } else if (part.shape == spike) {
        paint.triangle(centre - down, centre + down + across, centre + down - across,
                       rgb(part.colour));
    } else {
        paint.ring(centre, across.length(), rgb(part.colour), 2.5F * unit);
    }
}

std::string svg_of(const Part& part) {
    const std::string place =
        fmt::format(R"svg(transform="translate({} {}) rotate({})")svg", part.x, part.y, part.tilt);
    const float across = part.width / 2;
    const float down = part.height / 2;
    if (part.shape == oval) {
        return fmt::format(R"(<ellipse rx="{}" ry="{}" fill="#{:06x}" {}/>)", across, down,
                           part.colour, place);
    }
    if (part.shape == spike) {
        return fmt::format(R"(<path d="M0 -{1}L{0} {1}H-{0}z" fill="#{2:06x}" {3}/>)", across, down,
                           part.colour, place);
    }
    return fmt::format(R"(<circle r="{}" fill="none" stroke="#{:06x}" stroke-width="2.5" {}/>)",
                       across, part.colour, place);
}

std::string svg_of(const Drawing& drawing) {
    std::vector<Part> parts = drawing.parts;
    parts.push_back({oval, dark_ink, drawing.eye.x, drawing.eye.y, 8.8F, 8.8F});
    for (const float side : {-1.0F, 1.0F}) {
        parts.push_back(
            {oval, white, side * drawing.eye.x + 1.3F, drawing.eye.y - 1.5F, 2.8F, 2.8F, 0, true});
    }
    std::string svg = svg_of(Part{oval, drawing.backdrop, 0, 0, 100, 100});
    for (Part part : parts) {
        svg += svg_of(part);
        if (part.x != 0 && !part.lone) {
            part.x = -part.x;
            part.tilt = -part.tilt;
            svg += svg_of(part);
        }
    }
    if (drawing.mouth) {
        svg += fmt::format(
            R"(<path d="M-5.7 {}a7 7 0 0 0 11.4 0" fill="none" stroke="#{:06x}" stroke-width="2.8"/>)",
            *drawing.mouth, dark_ink);
    }
    return svg;
}

}  // namespace

std::string portraits_as_svg() {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 100">)", 100 * portrait_count);
    for (int number = 0; number < portrait_count; ++number) {
        svg += fmt::format(R"svg(<g transform="translate({} 50)">{}</g>)svg", 100 * number + 50,
                           svg_of(drawing_of(static_cast<Portrait>(number))));
    }
    return svg + "</svg>";
}

void draw_portrait(const Painter& paint, Rect square, Portrait portrait, Feeling feeling) {
    const Drawing& drawing = drawing_of(portrait);
    const Point middle = square.centre();
    const float unit = square.width / 100;
    const float pen = std::max(2.8F * unit, 1.0F);
    paint.disc(middle, 50 * unit, rgb(drawing.backdrop));
    for (const Part& part : drawing.parts) {
        draw_part(paint, middle, unit, part, 1);
        if (part.x != 0 && !part.lone) {
            draw_part(paint, middle, unit, part, -1);
        }
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Point eye = middle + Point{side * drawing.eye.x, drawing.eye.y} * unit;
        if (feeling == Feeling::glad) {
            paint.arc(eye + Point{0, 2 * unit}, 5 * unit, 0.5F, 1, rgb(dark_ink), pen);
            continue;
        }
        paint.disc(eye, 4.4F * unit, rgb(dark_ink));
        paint.disc(eye + Point{1.3F, -1.5F} * unit, 1.4F * unit, rgb(white));
        if (feeling == Feeling::sad) {
            paint.oval(eye + Point{2 * side, 10} * unit, {2.6F * unit, 0}, {0, 4.4F * unit},
                       rgb(0x4FB0FF));
        }
    }
    if (!drawing.mouth) {
        return;
    }
    const Point mouth = middle + Point{0, *drawing.mouth * unit};
    if (feeling == Feeling::sad) {
        paint.arc(mouth + Point{0, 8 * unit}, 7 * unit, 0.6F, 0.9F, rgb(dark_ink), pen);
    } else if (feeling == Feeling::glad) {
        paint.clipped({square.x, mouth.y - unit, square.width, 12 * unit}, [&] {
            paint.disc(mouth - Point{0, unit}, 8.5F * unit, rgb(0xA32C3F));
        });
    } else {
        paint.arc(mouth - Point{0, 4 * unit}, 7 * unit, 0.1F, 0.4F, rgb(dark_ink), pen);
    }
}

}  // namespace noripan::ui
