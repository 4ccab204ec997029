#pragma once

#include "games/ladder/view/drawing.hpp"

namespace noripan::ladder {

/// How a draw fills an area. What does not fit at a legible size scrolls: the labels only sideways,
/// so that they stay in view.
struct DrawLayout {
    /// Own rows get more room while they are `open` to rungs, and `covered` rows need none.
    static DrawLayout fit(const ui::Painter& paint, const Group& group, GridSize ladder, bool open,
                          bool covered, Rect area);

    /// Unscrolled.
    Frame frame;
    float text_size = 0;
    /// The part of the screen that shows the rungs, and the size of what it shows.
    Rect middle;
    Point content;

    Frame scrolled_by(Point offset) const;
};

/// Whether a result is an exception, as "Pays!" is among many "Safe".
bool stands_out(const Group& group, const std::string& result);

}  // namespace noripan::ladder
