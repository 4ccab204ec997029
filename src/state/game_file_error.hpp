#pragma once

#include <string>

#include "games/all.hpp"

namespace noripan {

template <Playable G>
struct Refused {
    typename G::Refusal refusal;
};

/// Why a text is not a game that can be opened.
struct GameFileError {
    enum class Reason {
        too_large,
        not_a_game_file,
        newer_version,
        unexpected_line,
        unknown_game,
        bad_setup,
        bad_value,
        bad_move,
        move_after_end,
        against_the_rules,
        cut_off,
    };
    Reason reason = Reason::not_a_game_file;
    int line = 0;
    /// The start of the text at fault.
    std::string text;
    /// For `against_the_rules`.
    Games::Any<Refused> refused;
};

}  // namespace noripan
