#pragma once

#include <array>
#include <optional>

#include "base/language.hpp"
#include "toolkit/paint/theme.hpp"

namespace noripan {

inline constexpr std::array scale_percents{75, 100, 125, 150, 175, 200, 250, 300};

/// How large the interface is drawn. With neither value it follows the display.
struct ScaleChoice {
    std::optional<int> percent;
    /// From the command line, and not kept.
    std::optional<float> for_this_run;

    bool operator==(const ScaleChoice&) const = default;

    float on_display(float display_scale) const {
        return for_this_run.value_or(percent ? static_cast<float>(*percent) / 100 : display_scale);
    }
};

struct Settings {
    Language language = Language::english;
    /// None follows the desktop.
    std::optional<ui::ThemeChoice> theme;
    ScaleChoice scale;
    bool sound = true;
    bool animations = true;
    /// Keeps the frame loop running when nothing changes.
    bool draw_always = false;
    bool panel_open = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace noripan
