#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/parse.hpp"
#include "base/time.hpp"
#include "toolkit/host/meaning.hpp"

namespace noripan::ui {

inline constexpr Names<WidgetRole, 8> widget_role_names{
    {"text", "button", "toggle", "tab", "field", "cell", "group", "dialog"}};

/// Something to be spoken when it appears, and again when it changes.
struct News {
    /// In the order in which they are spoken.
    enum class Kind {
        verdict,
        usual,
        footnote,
        /// Help, which is spoken once in a run.
        advice,
        /// Under a popup: it is not spoken now, and not forgotten if it has been.
        covered,
    };

    std::string topic;
    std::string text;
    Kind kind = Kind::usual;
};

/// What a finger can do where the pointer is, besides tapping and scrolling.
enum class FingerUse {
    none,
    /// A long press shows a tooltip.
    explain,
    /// A long press is the right button.
    mark,
    /// A drag is the left button's.
    slide,
};

/// What a pass found out about the screen that it drew.
struct Screen {
    /// Filled only for a UI map or a screen reader.
    std::vector<ShownWidget> widgets;
    /// These three only for a screen reader. `speech` answers this very pass.
    std::string focus;
    std::vector<News> news;
    std::vector<std::string> speech;

    FingerUse finger_use = FingerUse::none;
    /// All that takes a click, in window pixels, once a finger has been used.
    std::vector<Rect> targets;
    float scale = 1;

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
