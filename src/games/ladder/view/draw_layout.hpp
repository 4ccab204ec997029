#pragma once

#include "games/ladder/view/drawing.hpp"

namespace noripan::ladder {

/// How a draw fills an area. Rails that do not fit at a legible size scroll sideways. Rows are
/// squeezed instead, so that a path always ends at its own result.
struct DrawLayout {
    /// Own rows get more room while they are `open` to rungs.
    static DrawLayout fit(const ui::Painter& paint, const Group& group, GridSize ladder, bool open,
                          Rect area);

    /// Unscrolled.
    Frame frame;
    float text_size = 0;
    /// The part of the screen that shows the rungs, and the size of what it shows.
    Rect middle;
    Point content;

    Frame scrolled_by(Point offset) const;
};

}  // namespace noripan::ladder
