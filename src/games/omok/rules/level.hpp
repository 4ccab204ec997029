#pragma once

#include <optional>

#include "base/parse.hpp"

namespace noripan::omok {

/// How well the computer plays. Games are stored with the name, so levels can be put in between.
enum class Level { beginner, learner, easy, normal, keen, careful, hard, strong, expert, master };
inline constexpr Names<Level, 10> level_names{{"beginner", "learner", "easy", "normal", "keen",
                                               "careful", "hard", "strong", "expert", "master"}};

/// As the player sees it, from 1.
constexpr int level_number(Level level) {
    return static_cast<int>(level) + 1;
}

/// The level that would suit a player who has won so many more games than lost at this one. None
/// if it suits already. Moving down waits longer, since a challenge is welcome.
constexpr std::optional<Level> better_level(Level level, int lead) {
    constexpr int lead_to_rise = 2;
    constexpr int lead_to_fall = -3;
    if (lead >= lead_to_rise && level != Level::master) {
        return static_cast<Level>(static_cast<int>(level) + 1);
    }
    if (lead <= lead_to_fall && level != Level::beginner) {
        return static_cast<Level>(static_cast<int>(level) - 1);
    }
    return std::nullopt;
}

}  // namespace noripan::omok
