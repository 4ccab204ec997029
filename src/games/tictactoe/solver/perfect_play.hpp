#pragma once

#include <vector>

#include "games/inarow/rules/position.hpp"

namespace noripan::tictactoe {

using namespace inarow;

/// What a move leads to for its maker when both sides play perfectly from there.
enum class Value { loss, draw, win };
inline constexpr Names<Value, 3> value_names{{"loss", "draw", "win"}};

struct ValuedMove {
    Cell cell;
    Value value = Value::draw;
};

// These search a tic-tac-toe position to its end. A finished game has no moves.

std::vector<ValuedMove> value_moves(const Position& position);

/// The moves that win soonest, or else draw, or else lose latest.
std::vector<Cell> best_moves(const Position& position);

}  // namespace noripan::tictactoe
