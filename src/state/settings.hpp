#pragma once

#include "core/language.hpp"
#include "core/parse.hpp"

namespace noripan {

enum class ThemeChoice { light, dark };
inline constexpr Names<ThemeChoice, 2> theme_names{{"light", "dark"}};

struct Settings {
    Language language = Language::english;
    ThemeChoice theme = ThemeChoice::dark;
    bool animations = true;
    /// Keeps the frame loop running when nothing changes.
    bool draw_always = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace noripan
