#pragma once

#include "games/ladder/game.hpp"
#include "ui/ui.hpp"

namespace noripan::ladder {

/// Where the parts of a ladder lie on screen.
class Drawing {
public:
    Drawing(GridSize gaps, Rect area);

    Rect name(int rail) const { return label(rail, names_); }
    Rect result(int rail) const { return label(rail, results_); }
    Rect gap(Cell cell) const;
    Point point(Joint joint) const;

    void rails(const ui::Painter& paint, Colour colour) const;
    void rung(const ui::Painter& paint, Rung rung, Cell cell, Colour colour) const;
    /// The first part of a path, from 0 to 1 of its length, with a bead at the head until it ends.
    void path(const ui::Painter& paint, const Path& path, Colour colour, float part) const;
    /// A thin line, so that it does not pass for a trace.
    void path_preview(const ui::Painter& paint, const Path& path, Colour colour) const;

private:
    Rect label(int rail, Rect row) const;
    std::vector<Point> points_of(const Path& path) const;
    std::vector<Point> keep_to_side(std::vector<Point> points, const Path& path) const;

    GridSize gaps_;
    Rect names_;
    Rect results_;
    Rect body_;
    float pen_;
};

/// The ladder's text picture. Its signs are drawn, since Korean fonts are not fixed-width and show
/// the backslash as a won sign.
void draw_picture(const ui::Painter& paint, std::string_view picture, Rect area, Colour colour);

}  // namespace noripan::ladder
