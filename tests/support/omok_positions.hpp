#pragma once

#include "games/inarow/omok.hpp"

namespace noripan::test {

/// From a list such as "h8i9".
std::vector<Cell> points_of(std::string_view list);

/// Throws if a move is not allowed.
inarow::Omok::State omok_after(std::string_view moves, inarow::Rule rule = inarow::Rule::freestyle);

/// Black's moves, with White's out of the way along the bottom edge; Black is to move.
std::string with_idle_white(std::string_view black_moves);

/// Of a game between two of the computer's levels, Black's first. Nothing for a draw.
std::optional<Side> winner_between(std::array<inarow::Omok::Level, 2> levels, inarow::Rule rule,
                                   Random& random);

}  // namespace noripan::test
