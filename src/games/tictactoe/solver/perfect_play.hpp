#pragma once

#include <span>
#include <vector>

#include "contract/watcher.hpp"
#include "games/inarow/rules/position.hpp"

namespace noripan::tictactoe {

using namespace inarow;

/// What a move leads to for its maker when both sides play perfectly from there.
enum class Value { loss, draw, win };
inline constexpr Names<Value, 3> value_names{{"loss", "draw", "win"}};

struct ValuedMove {
    Cell cell;
    Value value = Value::draw;
    /// Until the game ends, this one and the other side's included.
    int moves = 0;
    /// For its maker: above zero wins, and more for a sooner win.
    int score = 0;
};

/// A step of the look-ahead: the last of these moves has just been valued, or the best is chosen.
struct SearchStep {
    std::span<const ValuedMove> valued;
    bool chooses = false;
};

// These search a tic-tac-toe position to its end. A finished game has no moves.

std::vector<ValuedMove> value_moves(const Position& position, Watcher<SearchStep> watch = {});

/// The moves that win soonest, or else draw, or else lose latest.
std::vector<Cell> best_among(std::span<const ValuedMove> moves);
inline std::vector<Cell> best_moves(const Position& position) {
    return best_among(value_moves(position));
}

}  // namespace noripan::tictactoe
