#pragma once

#include <string>

#include "games/omok/rules/moves.hpp"

namespace noripan::omok {

/// Why another program's file cannot be read, or written.
struct FileFault {
    enum class Cause {
        bad_header,
        bad_setup,
        bad_move,
        bad_result,
        missing_moves,
        illegal_move,
        cut_off,
        malformed,
        unsupported_format,
        caro,
        unknown_rule,
        no_games,
        another_game,
        unsupported_size,
        stones_between_moves,
        too_many_moves,
        too_deep,
        too_many_games,
        too_much_text,
        more_than_psq_holds,
        more_than_renlib_holds,
    };
    Cause cause = Cause::bad_header;
    /// What is at fault, as it was written.
    std::string text;
    /// Counted from 1 along its line, as are the rest. 0 where it does not apply.
    int move = 0;
    Refusal refusal = Refusal::bad_size;
    int line = 0;
    /// Of a file with several.
    int game = 0;
    /// The moves before it, if it is in a variation.
    std::string variation;
};

}  // namespace noripan::omok
