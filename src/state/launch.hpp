#pragma once

#include <optional>
#include <string>
#include <vector>

#include "room/venue.hpp"
#include "state/action.hpp"

namespace noripan {

/// How the command line asks the window to open. What it leaves out is as the player left it.
struct Launch {
    std::string data_folder;
    std::optional<Language> language;
    std::optional<ui::ThemeChoice> theme;
    std::optional<GridSize> size;
    std::optional<float> scale;
    std::optional<bool> panel_open;
    std::optional<std::string> ui_map_path;
    room::Venue venue;
    /// Lists the widgets of each screen, which changes nothing in it.
    bool maps_widgets = false;
    /// Handled before the first frame.
    std::vector<Action> actions;
};

}  // namespace noripan
