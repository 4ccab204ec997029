#pragma once

#include <span>

#include "core/shelf.hpp"
#include "text/phrase.hpp"

namespace noripan {

struct KeyHelp {
    Label keys;
    Label effect;
};

/// A game's own setting, which it keeps on the shelf.
struct GameSwitch {
    std::string_view key;
    Label label;
    Label note;
    bool usual = false;

    bool is_on(const Shelf& shelf) const {
        return shelved(shelf, key).empty() ? usual : shelved(shelf, key) == "on";
    }
};

/// What the shell says about a game. Each game's text header has `about(Game)`, which returns this,
/// and `describe` for a `Refusal` and for a `Setup`.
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
    std::span<const GameSwitch> switches;
    /// Otherwise the records only count games.
    bool can_be_won = true;
};

}  // namespace noripan
