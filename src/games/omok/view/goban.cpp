#include "games/omok/view/goban.hpp"

#include <cmath>

#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

constexpr Colour dark_wood = rgb(0xa9762f);
/// Outside the outermost points' squares: for the coordinates, and on the two other sides.
constexpr float wide_margin = 19;
constexpr float narrow_margin = 7;

}  // namespace

Goban::Goban(Rect area, int lines, bool row_1_on_top, float scale)
    : lines_(lines), row_1_on_top_(row_1_on_top), pixel_(1 / scale) {
    const auto snapped = [&](float length) { return std::floor(length * scale) / scale; };
    const float margins = wide_margin + narrow_margin;
    spacing_ = std::max(
        pixel_, snapped((std::min(area.width, area.height) - margins) / static_cast<float>(lines)));
    const float side = spacing_ * static_cast<float>(lines) + margins;
    frame_ = area.centred(side, side);
    const Point corner = frame_.origin() + Point{spacing_, spacing_} * 0.5F +
                         Point{wide_margin, row_1_on_top ? wide_margin : narrow_margin};
    first_ = Point{snapped(corner.x), snapped(corner.y)} + Point{pixel_, pixel_} * 0.5F;
}

Colour Goban::colour_of(Side side) {
    return side == black ? rgb(0x121316) : rgb(0xfbfaf6);
}

std::vector<Cell> Goban::stars_of(int lines) {
    // As on real boards: nine on the Go board, five on a smaller one, and no centre on an even one.
    const int inset = std::min(3, lines / 4);
    const std::array places{inset, lines / 2, lines - 1 - inset};
    std::vector<Cell> stars;
    for (const Cell star : AllCells({3, 3})) {
        const int middles = star.x % 2 + star.y % 2;
        if (middles == 0 || lines == 19 || (middles == 2 && lines % 2 == 1)) {
            stars.push_back({places[star.x], places[star.y]});
        }
    }
    return stars;
}

void Goban::draw_sample(const Painter& paint, Rect square, Side side) {
    paint.fill(square, wood, square.width / 4);
    paint.shaded_disc(square.centre(), square.width * 0.36F, square.at(0.4F, 0.38F),
                      side == black ? rgb(0x62666e) : colour_of(side),
                      side == black ? colour_of(side) : rgb(0xd2cfc6));
}

Point Goban::centre_of(Cell point) const {
    const Cell place = on_screen(point);
    return first_ + Point{static_cast<float>(place.x), static_cast<float>(place.y)} * spacing_;
}

void Goban::draw_grain(const Painter& paint) const {
    constexpr int streaks = 46;
    const Rect face = frame_.inset(size::corner, 1);
    for (int streak = 0; streak < streaks; ++streak) {
        // Multiples of an irrational number scatter evenly, and never repeat.
        const auto scattered = [&](float step) {
            return std::fmod(static_cast<float>(streak) * step, 1.0F);
        };
        const float width = 1 + 9 * scattered(0.7549F) * scattered(0.7549F);
        paint.fill({face.x + (face.width - width) * scattered(0.618F), face.y, width, face.height},
                   mix(wood, dark_wood, 0.02F + 0.09F * scattered(0.5698F)));
    }
}

void Goban::draw_coordinates(Ui& ui, std::optional<Cell> pointed) const {
    const float text_size = std::clamp(spacing_ * 0.5F, 9.0F, 12.0F);
    const auto label = [&](Point centre, const std::string& text, bool stands_out) {
        const TextStyle style = TextStyle{stands_out ? blue : ink, text_size}.centred();
        ui.paint.text(Rect::around(centre, 2 * wide_margin, wide_margin), text,
                      stands_out ? style.bold() : style);
    };
    for (int line = 0; line < lines_; ++line) {
        const Point centre = centre_of({line, line});
        const float inset = wide_margin * 0.55F;
        const Point edge{frame_.x + inset,
                         row_1_on_top_ ? frame_.y + inset : frame_.bottom() - inset};
        label({centre.x, edge.y}, in_capitals(Cell{line, 0}).substr(0, 1),
              pointed && pointed->x == line);
        label({edge.x, centre.y}, std::to_string(line + 1), pointed && pointed->y == line);
    }
}

void Goban::draw_board(Ui& ui, std::optional<Cell> pointed) const {
    const Painter& paint = ui.paint;
    paint.fill(frame_, wood, size::corner);
    draw_grain(paint);
    paint.outline(frame_, dark_wood, size::corner);

    const float pen = pixel_ * std::max(1.0F, std::floor(spacing_ / pixel_ / 50));
    for (int line = 0; line < lines_; ++line) {
        const int last = lines_ - 1;
        const Colour colour = line == 0 || line == last ? ink : mix(ink, wood, 0.3F);
        paint.fill(Rect::between(centre_of({line, 0}), centre_of({line, last})).inset(-pen / 2),
                   colour);
        paint.fill(Rect::between(centre_of({0, line}), centre_of({last, line})).inset(-pen / 2),
                   colour);
    }
    for (const Cell star : stars_of(lines_)) {
        paint.disc(centre_of(star), std::max(2.0F, spacing_ / 11), ink);
    }
    draw_coordinates(ui, pointed);
}

void Goban::draw_stone(const Ui& ui, Cell point, Side side, float landed) const {
    const float lift = 1 - landed;
    const float radius = stone_radius() * (1 + 0.22F * lift);
    const Point centre = centre_of(point);
    ui.paint.disc(centre + Point{0.6F, 1} * (radius * (0.11F + 0.3F * lift)), radius,
                  faded(ink, 0.35F));
    ui.paint.shaded_disc(centre, radius, centre - Point{0.34F, 0.38F} * radius,
                         side == black ? rgb(0x5f636c) : rgb(0xffffff),
                         side == black ? rgb(0x0b0c0e) : rgb(0xd9d7cf));
}

void Goban::draw_ghost(const Ui& ui, Cell point, Side side, float opacity) const {
    ui.paint.disc(centre_of(point), stone_radius(), faded(colour_of(side), opacity));
}

void Goban::draw_label(Ui& ui, Cell point, std::string_view text, Colour colour) const {
    // In whole units, since each size of text is a font of its own.
    const float text_size =
        std::max(7.0F, std::floor(spacing_ * (text.size() > 2 ? 0.38F : 0.48F)));
    ui.paint.text(square_of(point).inset(-spacing_, 0), text,
                  TextStyle{colour, text_size}.bold().centred());
}

void Goban::draw_ban(const Ui& ui, Cell point) const {
    const Rect cross = square_of(point).inset(spacing_ * 0.3F);
    ui.paint.disc(cross.centre(), spacing_ * 0.36F, wood);
    ui.paint.stroke({cross.at(0, 0), cross.at(1, 1)}, red, spacing_ / 9);
    ui.paint.stroke({cross.at(1, 0), cross.at(0, 1)}, red, spacing_ / 9);
}

void Goban::draw_halo(const Ui& ui, Cell point) const {
    const float pen = std::max(3.0F, spacing_ / 9);
    ui.paint.ring(centre_of(point), spacing_ * 0.56F, colour_of(white), pen + 3);
    ui.paint.ring(centre_of(point), spacing_ * 0.56F, purple, pen);
}

void Goban::draw_ring(const Ui& ui, Cell point, Colour colour) const {
    ui.paint.ring(centre_of(point), stone_radius(), colour, std::max(2.0F, spacing_ / 12));
}

}  // namespace noripan::omok
