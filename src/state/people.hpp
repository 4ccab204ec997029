#pragma once

#include <string>

#include "contract/game_settings.hpp"
#include "contract/sides.hpp"

// Two people who share the window. Their names hold for every game, and each game remembers who
// moves first.
namespace noripan {

/// People are counted from 1.
inline std::string name_setting(int person) {
    return "players/" + std::to_string(person);
}

inline std::string swap_setting(std::string_view game) {
    return std::string(game) + "/swapped";
}

/// The score of two people while their game is away from the table: three counts, and its setup.
inline std::string score_setting(std::string_view game) {
    return std::string(game) + "/score";
}

inline int person_at(Side side, std::string_view game, const GameSettings& settings) {
    const bool swapped = !setting_in(settings, swap_setting(game)).empty();
    return number_of(swapped ? opponent(side) : side) + 1;
}

}  // namespace noripan
