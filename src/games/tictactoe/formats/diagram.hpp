#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/inarow/rules/position.hpp"

namespace noripan::tictactoe {

using namespace inarow;

struct DiagramError {
    enum class Reason { unknown_sign, wrong_length, mark_counts, played_after_win };
    Reason reason = Reason::unknown_sign;
    std::string sign;
    int cells = 0;
    int first_marks = 0;
    int second_marks = 0;
};

/// Reads a tic-tac-toe position that play can reach, written by rows as in `O...X....`. Case does
/// not matter, and spaces or slashes may part the rows.
Result<Position, DiagramError> read_diagram(std::string_view diagram);

}  // namespace noripan::tictactoe
