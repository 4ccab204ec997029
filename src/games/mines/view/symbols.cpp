#include "games/mines/view/symbols.hpp"

#include <cmath>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

constexpr int face_count = static_cast<int>(Face::hit) + 1;
constexpr int peeked_mine = face_count;
constexpr int peeked_flagged_mine = peeked_mine + 1;
constexpr int peeked_numbers = peeked_flagged_mine + 1;
constexpr int odds_symbols = peeked_numbers + 8;
constexpr int symbol_count = odds_symbols + static_cast<int>(OddsSymbol::wrong_flag) + 1;

constexpr int across = TileField::symbols_across;
constexpr Colour classic_grey = rgb(0xC0C0C0);

bool is_classic(const ui::Theme& theme) {
    return theme.card == classic_grey;
}

Cell corner_of(int symbol, int pitch) {
    return {symbol % across * pitch, symbol / across * pitch};
}

/// Draws shapes into one square of the sheet. Places and sizes are fractions of the tile's side.
class Stamp {
public:
    Stamp(Image& sheet, int symbol, int side)
        : sheet_(sheet), corner_(corner_of(symbol, sheet.size().width / across)), side_(side) {}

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

    /// Light along the top and a lip along the bottom, which make a tile stand up.
    void bevel() const {
        const int lip = std::max(side_ / 12, 1);
        for (const Cell pixel : AllCells({side_, side_})) {
            if (pixel.y >= side_ - lip) {
                cover(pixel, rgb(0x000000), 0.3F);
            } else {
                const float height = 1 - static_cast<float>(pixel.y) / static_cast<float>(side_);
                cover(pixel, rgb(0xFFFFFF), pixel.y < (lip + 1) / 2 ? 0.24F : 0.07F * height);
            }
        }
    }

    /// A white edge above and to the left, and a dark one below and to the right.
    void classic_bevel() const {
        const int edge = std::max(side_ / 9, 1);
        for (const Cell pixel : AllCells({side_, side_})) {
            const int from_light = std::min(pixel.x, pixel.y);
            const int from_dark = side_ - 1 - std::max(pixel.x, pixel.y);
            if (std::min(from_light, from_dark) < edge) {
                cover(pixel, from_light < from_dark ? rgb(0xFFFFFF) : rgb(0x7B7B7B), 1);
            }
        }
    }

    void centred_ink(const Image& ink, Colour colour) const {
        const Cell indent{side_ / 2 - (ink.size().width + 1) / 2, (side_ - ink.size().height) / 2};
        for (const Cell pixel : ink.cells()) {
            if (GridSize{side_, side_}.contains(pixel + indent)) {
                cover(pixel + indent, colour, static_cast<float>(ink[pixel].alpha) / 255);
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
    // A dark edge, for the pale tiles of the odds.
    stamp.line({0.36F, 0.2F}, {0.36F, 0.78F}, 0.12F, rgb(0x2A3F63));
    stamp.line({0.26F, 0.79F}, {0.52F, 0.79F}, 0.12F, rgb(0x2A3F63));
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

void exclamation(const Stamp& stamp) {
    stamp.line({0.5F, 0.24F}, {0.5F, 0.54F}, 0.13F, odds_ink);
    stamp.disc({0.5F, 0.74F}, 0.075F, odds_ink);
}

void draw_odds_symbols(Image& sheet, int side) {
    const auto raised = [&](OddsSymbol symbol) {
        const Stamp stamp(sheet, symbol_of(symbol), side);
        stamp.bevel();
        return stamp;
    };
    raised(OddsSymbol::plain);
    const Stamp safe = raised(OddsSymbol::safe);
    safe.line({0.3F, 0.5F}, {0.45F, 0.65F}, 0.09F, odds_ink);
    safe.line({0.45F, 0.65F}, {0.72F, 0.32F}, 0.09F, odds_ink);
    exclamation(raised(OddsSymbol::certain).shrunk({0.5F, 0.47F}, 0.9F));
    mine(raised(OddsSymbol::small_mine).shrunk({0.5F, 0.25F}, 0.58F), odds_ink, odds_ink);
    const Stamp both = raised(OddsSymbol::certain_mine);
    mine(both.shrunk({0.5F, 0.25F}, 0.58F), odds_ink, odds_ink);
    exclamation(both.shrunk({0.5F, 0.68F}, 0.6F));
    const Stamp wrong = raised(OddsSymbol::wrong_flag);
    flag(wrong, rgb(0xFFFFFF), rgb(0xFFD166));
    wrong.line({0.2F, 0.2F}, {0.8F, 0.76F}, 0.07F, odds_ink);
    wrong.line({0.8F, 0.2F}, {0.2F, 0.76F}, 0.07F, odds_ink);
}

}  // namespace

std::uint8_t symbol_of(OddsSymbol symbol) {
    return static_cast<std::uint8_t>(odds_symbols + static_cast<int>(symbol));
}

const ui::Theme& classic_theme() {
    static const ui::Theme classic = [] {
        ui::Theme theme = ui::theme_of(ui::ThemeChoice::light);
        theme.background = rgb(0x808080);
        theme.card = classic_grey;
        theme.dim = theme.on_colour = rgb(0x000000);
        theme.bad = theme.warning = rgb(0xFF0000);
        theme.series = {rgb(0x0000FF), rgb(0x007B00), rgb(0xFF0000), rgb(0x00007B),
                        rgb(0x7B0000), rgb(0x007B7B), rgb(0x000000), rgb(0x7B7B7B)};
        return theme;
    }();
    return classic;
}

Colour peeked_ink(const ui::Theme& theme) {
    return theme.choice == ui::ThemeChoice::contrast ? rgb(0xFFFFFF) : rgb(0x090C12);
}

Colour tile_colour(const ui::Theme& theme) {
    constexpr std::array by_theme{rgb(0x4A74B4), rgb(0x46699F), rgb(0x2F58B0)};
    return is_classic(theme) ? classic_grey : by_theme[static_cast<int>(theme.choice)];
}

std::uint8_t peeked_symbol(Face face) {
    return static_cast<std::uint8_t>(face == Face::flagged_mine ? peeked_flagged_mine
                                                                : peeked_mine);
}

std::uint8_t peeked_symbol(int number) {
    return static_cast<std::uint8_t>(peeked_numbers + number - 1);
}

Image draw_symbols(int pitch, int side, const ui::Theme& theme, const ui::Painter& paint) {
    const auto ink_of = [&](char32_t c, float size, Weight weight = Weight::bold) {
        return paint.typeface(weight).render(paint.typeface(weight).glyph_for(c), size).pixels;
    };
    Image sheet({pitch * across, pitch * ((symbol_count + across - 1) / across)});
    const auto stamp = [&](Face face) { return Stamp(sheet, static_cast<int>(face), side); };

    const bool classic = is_classic(theme);
    const auto bevel = classic ? &Stamp::classic_bevel : &Stamp::bevel;
    const float digit_size = static_cast<float>(side) * (side < 26 || classic ? 0.78F : 0.62F);
    for (std::uint8_t number = 1; number <= 8; ++number) {
        stamp(Face{number})
            .centred_ink(ink_of(U'0' + number, digit_size), theme.series[number - 1]);
        const Stamp under_cover(sheet, peeked_symbol(int{number}), side);
        (under_cover.*bevel)();
        under_cover.centred_ink(ink_of(U'0' + number, digit_size * 0.8F, Weight::regular),
                                classic ? rgb(0x404040) : rgb(0xDCE7F8));
    }

    const Colour ink = classic ? rgb(0x000000) : rgb(0xFFFFFF);
    const Colour cloth = classic ? rgb(0xFF0000) : rgb(0xFFD166);
    const Stamp peeked(sheet, peeked_mine, side);
    const Stamp peeked_flag(sheet, peeked_flagged_mine, side);
    for (const Stamp& raised : {stamp(Face::covered), stamp(Face::question), stamp(Face::flag),
                                stamp(Face::flagged_mine), peeked, peeked_flag}) {
        (raised.*bevel)();
    }
    stamp(Face::question).centred_ink(ink_of(U'?', digit_size), ink);
    flag(stamp(Face::flag), ink, cloth);
    flag(stamp(Face::flagged_mine), ink, cloth);
    flag(stamp(Face::wrong_flag), theme.dim, theme.dim);
    stamp(Face::wrong_flag).line({0.2F, 0.2F}, {0.8F, 0.8F}, 0.09F, theme.warning);
    stamp(Face::wrong_flag).line({0.8F, 0.2F}, {0.2F, 0.8F}, 0.09F, theme.warning);
    // Only the mine that went off has a colour.
    mine(stamp(Face::mine), theme.dim, theme.card);
    mine(stamp(Face::hit).shrunk({0.5F, 0.5F}, 1.3F), theme.on_colour, theme.bad);
    mine(peeked.shrunk({0.5F, 0.47F}, 0.95F), peeked_ink(theme), peeked_ink(theme));
    mine(peeked_flag.shrunk({0.4F, 0.56F}, 0.75F), peeked_ink(theme), peeked_ink(theme));
    flag(peeked_flag.shrunk({0.75F, 0.28F}, 0.6F), ink, cloth);
    draw_odds_symbols(sheet, side);
    return sheet;
}

}  // namespace noripan::mines
