#include "games/mines/view/symbols.hpp"

#include <cmath>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

constexpr int face_count = static_cast<int>(Face::hit) + 1;
/// Each digit comes once in the middle of a square, and then once in each half of another.
constexpr int lone_digits = face_count;
constexpr int paired_digits = lone_digits + 10;
constexpr int symbol_count = paired_digits + 10;

/// Draws shapes into one square of the sheet. Places and sizes are fractions of the tile's side.
class Stamp {
public:
    Stamp(Image& sheet, int symbol, int side)
        : sheet_(sheet), corner_{symbol * sheet.size().height, 0}, side_(side) {}

    /// Later shapes are shrunk by `factor` and drawn around `centre`.
    Stamp shrunk(Point centre, float factor) const {
        Stamp small = *this;
        small.centre_ = centre;
        small.factor_ = factor;
        return small;
    }

    void line(Point from, Point to, float width, Colour colour) const {
        fill(colour, [&](Point p) { return distance_to_segment(p, from, to) - width / 2; });
    }

    void disc(Point centre, float radius, Colour colour) const {
        line(centre, centre, 2 * radius, colour);
    }

    /// The corners go clockwise.
    void triangle(const std::array<Point, 3>& corners, Colour colour) const {
        fill(colour, [&](Point p) {
            float outside = -1;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Point edge = corners[(i + 1) % corners.size()] - corners[i];
                const Point offset = p - corners[i];
                outside =
                    std::max(outside, (offset.x * edge.y - offset.y * edge.x) / edge.length());
            }
            return outside;
        });
    }

    void centred_ink(const Grid<std::uint8_t>& ink, Colour colour, int shift = 0) const {
        const Cell indent{side_ / 2 + shift - (ink.size().width + 1) / 2,
                          (side_ - ink.size().height) / 2};
        for (const Cell pixel : ink.cells()) {
            if (GridSize{side_, side_}.contains(pixel + indent)) {
                cover(pixel + indent, colour, static_cast<float>(ink[pixel]) / 255);
            }
        }
    }

private:
    /// `distance` says how far a point lies outside the shape, which gives smooth edges.
    template <class Distance>
    void fill(Colour colour, const Distance& distance) const {
        const float unit = static_cast<float>(side_) * factor_;
        const Point origin = centre_ * static_cast<float>(side_) - Point{unit, unit} * 0.5F;
        for (const Cell pixel : AllCells({side_, side_})) {
            const Point middle{static_cast<float>(pixel.x) + 0.5F,
                               static_cast<float>(pixel.y) + 0.5F};
            const float pixels_outside = distance((middle - origin) * (1 / unit)) * unit;
            cover(pixel, colour, std::min(0.5F - pixels_outside, 1.0F));
        }
    }

    void cover(Cell pixel, Colour colour, float coverage) const {
        if (coverage > 0) {
            Colour& below = sheet_[corner_ + pixel];
            const float opacity = coverage + static_cast<float>(below.alpha) / 255 * (1 - coverage);
            below = mix(below, colour, coverage / opacity);
            below.alpha = static_cast<std::uint8_t>(std::lround(opacity * 255));
        }
    }

    Image& sheet_;
    Cell corner_;
    int side_;
    Point centre_{0.5F, 0.5F};
    float factor_ = 1;
};

void flag(const Stamp& stamp, Colour pole, Colour cloth) {
    stamp.triangle({{{0.37F, 0.17F}, {0.79F, 0.36F}, {0.37F, 0.55F}}}, cloth);
    stamp.line({0.36F, 0.2F}, {0.36F, 0.78F}, 0.07F, pole);
    stamp.line({0.26F, 0.79F}, {0.52F, 0.79F}, 0.07F, pole);
}

void mine(const Stamp& stamp, Colour body, Colour shine) {
    constexpr Point centre{0.5F, 0.5F};
    for (const Point spike :
         {Point{0.31F, 0}, Point{0, 0.31F}, Point{0.22F, 0.22F}, Point{0.22F, -0.22F}}) {
        stamp.line(centre - spike, centre + spike, 0.07F, body);
    }
    stamp.disc(centre, 0.22F, body);
    stamp.disc({0.43F, 0.43F}, 0.055F, shine);
}

}  // namespace

Image draw_symbols(int pitch, int side, const ui::Theme& theme, const ui::Painter& paint) {
    Image sheet({pitch * symbol_count, pitch});
    const auto stamp = [&](Face face) { return Stamp(sheet, static_cast<int>(face), side); };

    const float digit_size = static_cast<float>(side) * (side < 26 ? 0.78F : 0.62F);
    for (std::uint8_t number = 1; number <= 8; ++number) {
        stamp(Face{number})
            .centred_ink(paint.typeface(ui::Weight::bold).render(U'0' + number, digit_size).ink,
                         theme.series[number - 1]);
    }

    stamp(Face::question)
        .centred_ink(paint.typeface(ui::Weight::bold).render(U'?', digit_size).ink, theme.text);
    flag(stamp(Face::flag), theme.text, theme.bad);

    flag(stamp(Face::wrong_flag), theme.dim, theme.dim);
    stamp(Face::wrong_flag).line({0.2F, 0.2F}, {0.8F, 0.8F}, 0.09F, theme.warning);
    stamp(Face::wrong_flag).line({0.8F, 0.2F}, {0.2F, 0.8F}, 0.09F, theme.warning);

    mine(stamp(Face::mine), theme.bad, theme.card);

    mine(stamp(Face::flagged_mine).shrunk({0.42F, 0.58F}, 0.85F), theme.bad, theme.card);
    flag(stamp(Face::flagged_mine).shrunk({0.77F, 0.27F}, 0.6F), theme.text, theme.text);

    stamp(Face::hit).disc({0.5F, 0.5F}, 0.44F, theme.on_colour);
    mine(stamp(Face::hit), theme.bad, theme.on_colour);

    const float label_size = static_cast<float>(side) * (side < 26 ? 0.58F : 0.42F);
    const auto half_advance = static_cast<int>(std::ceil(label_size * 0.3F));
    for (int digit = 0; digit < 10; ++digit) {
        const Grid<std::uint8_t> ink =
            paint.typeface(ui::Weight::regular).render(U'0' + digit, label_size).ink;
        Stamp(sheet, lone_digits + digit, side).centred_ink(ink, theme.text);
        for (const int shift : {-half_advance, half_advance}) {
            Stamp(sheet, paired_digits + digit, side).centred_ink(ink, theme.text, shift);
        }
    }
    return sheet;
}

std::array<std::uint8_t, 2> label_symbols(int number) {
    const auto symbol = [&](int digit) {
        return static_cast<std::uint8_t>((number < 10 ? lone_digits : paired_digits) + digit);
    };
    return {symbol(number < 10 ? number : number / 10), symbol(number % 10)};
}

}  // namespace noripan::mines
