#pragma once

#include "state/settings.hpp"
#include "store/database.hpp"
#include "table/any_game.hpp"

namespace noripan::store {

/// What is kept apart from games.
struct Preferences {
    Settings settings;
    const AnyGame* game = nullptr;
    /// At a scale of 1.
    GridSize window;
    bool maximised = false;
};

NamedValues read_settings(SQLite::Database& database);

/// Only those that change are written, so that two windows do not undo each
/// other's choices, and an untouched language goes on following the locale.
NamedValues named_values(const Preferences& preferences);
/// A missing or unreadable value gives the default.
Preferences preferences_from(const NamedValues& values, Language unless_chosen);
GameSettings game_settings_from(NamedValues values);

}  // namespace noripan::store
