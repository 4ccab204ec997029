#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/time.hpp"

namespace noripan::ui {

struct ShownWidget {
    std::string id;
    /// In window pixels.
    Rect rect;
    std::string text;
};

/// What a pass found out about the screen that it drew.
struct Screen {
    /// Filled only when a UI map is wanted.
    std::vector<ShownWidget> widgets;
    std::vector<std::string> cut_short;
    /// The pass learnt something too late to use it, and should run again.
    bool unfinished = false;
    bool animating = false;
    /// When the screen next changes by itself, as a clock does.
    std::optional<Instant> changes_at;
    /// Where typed text goes, in window pixels, while any is wanted.
    std::optional<Rect> caret;
};

}  // namespace noripan::ui
