#pragma once

#include <functional>
#include <string>
#include <vector>

#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// One of the marks that an overlay draws, and what it means.
struct LegendEntry {
    std::function<void(Ui&, Rect square)> draw_sign;
    std::string text;
    /// For an entry that holds a figure of its own.
    std::string id;
    std::string figure;
};

using Legend = std::vector<LegendEntry>;

/// A sign that is a few letters on a colour.
std::function<void(Ui&, Rect)> swatch(Colour surface, Colour ink = {},
                                      const std::string& letters = {});

/// Cuts as many lines as the entries need, side by side, from the foot of an area.
void legend_strip(Ui& ui, Rect& area, const Legend& legend);
/// One under another, on a card in the middle of an area's height.
void legend_card(Ui& ui, Rect area, std::string_view title, const Legend& legend);

}  // namespace noripan::ui
