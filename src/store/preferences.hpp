#pragma once

#include "state/game_state.hpp"

namespace noripan::store {

/// What is kept apart from games.
struct Preferences {
    Settings settings;
    GameChoice game;
    /// At a scale of 1.
    GridSize window;
    GameSettings game_settings;
    bool maximised = false;
};

/// Preferences by name. Only those that change are written, so that two windows do not undo each
/// other's choices, and an untouched language goes on following the locale.
using NamedValues = GameSettings;

NamedValues named_values(const Preferences& preferences);
/// A missing or unreadable value gives the default.
Preferences preferences_from(const NamedValues& values, Language unless_chosen);

}  // namespace noripan::store
