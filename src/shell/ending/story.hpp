#pragma once

#include <string>

#include "state/game_state.hpp"

namespace noripan::ui {

/// All that is said about the ending of the game on screen.
struct Story {
    enum class Mood { neutral, glad, sorry };

    Mood mood = Mood::neutral;
    Players players = Players::one;
    /// A first win or a new best, if it was one.
    std::string honour;
    std::string detail;
    /// Of whatever was tried since.
    std::string refusal;
    /// For a chat. Empty if the game has nothing to share.
    std::string to_share;
};

/// Joins what the game's view has announced to what the records know.
Story story_of(const GameState& state, const Announcement& announced);

/// The first line of a shared result: which game it was and, for a daily one, of which day.
std::string share_title(Language in, GameChoice game, std::string_view category, const Seed& seed);

}  // namespace noripan::ui
