#pragma once

#include "games/omok/rules/game.hpp"

// An exercise is written as its aim, its rule, the side to move, and the rows from the top:
// `win renju B ...../.BBB./.....`. Any sign but B and W is a free point; lessons put `!` on the
// right ones, for the tests to confirm.

namespace noripan::omok {

Exercise<Game> exercise_on(const Marks& marks, Rule rule, Side to_move, Task task);

}  // namespace noripan::omok
