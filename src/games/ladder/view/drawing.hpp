#pragma once

#include "games/ladder/rules/game.hpp"
#include "toolkit/ui.hpp"
#include "toolkit/widgets/board_cursor.hpp"

namespace noripan::ladder {

/// The room that the parts of a ladder get.
struct Frame {
    Rect names;
    /// From the first rail to the last.
    Rect body;
    Rect results;
    float label_width = 0;
    /// Labels too wide for their rails take turns on this many lines.
    int tiers = 1;
    float pen = 0;
    /// Of each of a draw's own rows, which stay large enough to click.
    std::optional<float> own_row_height;
};

/// Where the parts of a ladder lie on screen.
class Drawing {
public:
    /// The bare rail above the first row and below the last.
    static constexpr float lead = 8;

    Drawing(GridSize gaps, const Frame& frame) : gaps_(gaps), frame_(frame) {}

    const Frame& frame() const { return frame_; }
    Rect name(int rail) const { return label(rail, frame_.names); }
    Rect result(int rail) const { return label(rail, frame_.results); }
    Rect gap(Cell cell) const;
    Point point(Joint joint) const;

    std::array<Point, 2> rung(Rung rung, Cell cell) const;
    /// The part of a path that its player has gone, from 0 to 1 of its length, ending at the head.
    std::vector<Point> trail(const Path& path, float part) const;

    void draw_rails(const ui::Painter& paint, Colour colour) const;
    void draw_rung(const ui::Painter& paint, Rung kind, Cell cell, Colour colour) const;
    /// With a bead at the head until it arrives.
    void draw_path(const ui::Painter& paint, const Path& path, Colour colour, float part,
                   float weight = 1) const;
    /// Many paths that come down together, as far as `part` of the ladder's height.
    void draw_front(const ui::Painter& paint, const ui::Theme& theme,
                    std::span<const Path* const> paths, float part) const;
    /// A thin line, so that it does not pass for a trace.
    void draw_preview(const ui::Painter& paint, const Path& path, Colour colour) const;

private:
    Rect label(int rail, Rect row) const;
    /// `rows` counts from the top of the first.
    float height_at(float rows) const;

    GridSize gaps_;
    Frame frame_;
};

/// Lays a sheet of paper on an area, and has `draw` work within its margins, in colours for paper.
void on_paper(ui::Ui& ui, Rect area, const std::function<void(Rect)>& draw);

/// For a small ladder whose players are letters.
Frame classic_frame(Rect area, int rails);
void draw_classic_name(ui::Ui& ui, Rect pill, int rail, ui::Interaction interaction);

Colour wood(const ui::Theme& theme);
Colour player_colour(const ui::Theme& theme, int start);
Rung next_rung(Rung rung);

/// A gap that a click changes. Returns the new rung: `next`, or none after a right click. The
/// cursor's first row is that of the names.
std::optional<Rung> gap_control(ui::Ui& ui, const Drawing& drawing, ui::BoardCursor& cursor,
                                Cell gap, Rung now, Rung next);

/// The ladder's text picture. Its signs are drawn, since Korean fonts are not fixed-width and show
/// the backslash as a won sign.
void draw_picture(const ui::Painter& paint, std::string_view picture, Rect area, Colour colour);

}  // namespace noripan::ladder
