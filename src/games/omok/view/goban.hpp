#pragma once

#include <vector>

#include "games/omok/rules/game.hpp"
#include "toolkit/ui.hpp"

namespace noripan::omok {

/// The wooden board: where its points are, and how things look on it. Wood and stones are the same
/// in every theme, so what is drawn on them has colours of its own.
class Goban {
public:
    static constexpr Colour wood = rgb(0xe2b76e);
    static constexpr Colour ink = rgb(0x3d2a12);
    static constexpr Colour red = rgb(0xc4161c);

    static constexpr Colour blue = rgb(0x1552c9);
    static constexpr Colour purple = rgb(0xa21cd6);

    /// As large as fits, with the lines a whole number of pixels apart.
    Goban(Rect area, int lines, bool row_1_on_top, float scale);

    Rect frame() const { return frame_; }
    float spacing() const { return spacing_; }
    /// Turns a point into its place counted from the top of the screen, and back.
    Cell on_screen(Cell point) const {
        return {point.x, row_1_on_top_ ? point.y : lines_ - 1 - point.y};
    }
    Point centre_of(Cell point) const;
    /// The square in which a click counts for the point.
    Rect square_of(Cell point) const { return Rect::around(centre_of(point), spacing_, spacing_); }

    /// The coordinates of the `pointed` point stand out.
    void draw_board(ui::Ui& ui, std::optional<Cell> pointed) const;
    /// It falls from above the board as `landed` goes from 0 to 1.
    void draw_stone(const ui::Ui& ui, Cell point, Side side, float landed = 1) const;
    /// A stone that is not there yet.
    void draw_ghost(const ui::Ui& ui, Cell point, Side side, float opacity) const;
    void draw_label(ui::Ui& ui, Cell point, std::string_view text, Colour colour) const;
    void draw_ban(const ui::Ui& ui, Cell point) const;
    void draw_ring(const ui::Ui& ui, Cell point, Colour colour) const;
    /// Round the outside of a point, where it shows over any overlay.
    void draw_halo(const ui::Ui& ui, Cell point) const;

    static Colour colour_of(Side side);
    /// For a letter or a shape, on a stone or on the wood.
    static Colour marker_ink(std::optional<Side> stone) {
        return stone == black ? rgb(0x9cc4ff) : rgb(0x0d3a94);
    }
    /// The points that have a dot.
    static std::vector<Cell> stars_of(int lines);
    /// A stone on a piece of the board.
    static void draw_sample(const ui::Painter& paint, Rect square, Side side);

private:
    float stone_radius() const { return spacing_ * 0.47F; }
    void draw_grain(const ui::Painter& paint) const;
    void draw_coordinates(ui::Ui& ui, std::optional<Cell> pointed) const;

    int lines_;
    bool row_1_on_top_;
    float pixel_;
    float spacing_;
    Rect frame_;
    Point first_;
};

}  // namespace noripan::omok
