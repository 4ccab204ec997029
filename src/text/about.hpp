#pragma once

#include <span>

#include "text/phrase.hpp"

namespace noripan {

struct KeyHelp {
    Label keys;
    Label effect;
};

/// What the shell says about a game. Each game's text header has `about(Game)`, which returns this,
/// and `describe(Language, Refusal)`.
struct About {
    Label name;
    /// In the order of the game's presets.
    std::span<const Label> presets;
    Label reveal_switch;
    std::span<const Label> rules;
    std::span<const KeyHelp> keys;
    /// For a game with an analysis overlay.
    Label analysis_switch{"", ""};
    /// For the categories of records that follow the presets.
    std::span<const Label> more_categories;
};

}  // namespace noripan
