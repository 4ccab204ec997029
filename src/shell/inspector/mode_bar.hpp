#pragma once

#include <string_view>

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Says that the board is not the game as it runs. Returns the room for the buttons that end that.
inline Rect mode_bar(Ui& ui, std::string_view id, Rect bar, std::string_view words, float buttons) {
    ui.paint.fill(bar, ui.theme.tint(ui.theme.warning), size::corner);
    ui.paint.outline(bar, ui.theme.warning, size::corner);
    bar = bar.inset(5);
    const Rect room = bar.cut_right(buttons, size::gap);
    ui.paint.text(bar.inset(size::gap, 0), words, TextStyle{ui.theme.warning}.bold());
    ui.report(id, bar, words);
    return room;
}

}  // namespace noripan::ui
