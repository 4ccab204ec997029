#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

#include "base/grid.hpp"
#include "games/mines/rules/figures.hpp"

// What the solver tells a player.

namespace noripan::mines {

struct Odds {
    /// Each cell's chance of holding a mine, which is 0 or 1 only if that is certain.
    Grid<double> risks;
    /// Otherwise the position was too hard to count, and the rest are estimates.
    bool exact = true;
};

/// For a risk that is not certain, and so must not read as 0 or 100.
inline int whole_percent(double risk) {
    return std::clamp(static_cast<int>(std::lround(risk * 100)), 1, 99);
}

struct Hint {
    enum class Reason {
        first_click,
        /// One number has all its mines flagged.
        satisfied,
        /// One number's mines are forced by others that have no cell to spare.
        completed,
        /// The second number fills the cells that it shares with the first.
        pair,
        several,
        mine_count,
        guess,
        coin_flip,
        ending,
        /// An imported position has no cell left to open, or no layout fits it.
        none,
    };

    Reason reason = Reason::first_click;
    /// The cell to open.
    Cell cell;
    /// The numbers that make it safe, the one beside it first, and the mines that they force.
    std::vector<Cell> numbers;
    std::vector<Cell> mines;
    /// For `pair`: the unsettled cells that both numbers touch, and the mines that each still
    /// needs.
    std::vector<Cell> shared;
    std::array<int, 2> needs{};
    /// Every cell that is certain to be safe.
    std::vector<Cell> safe;
    double risk = 0;
    /// The risk of the safest cell, which is not always the best.
    double min_risk = 0;
    /// For `ending`.
    double win_chance = 0;
    bool exact = true;
    /// A number with more flags around it than it allows.
    std::optional<Cell> overflagged;

    bool is_guess() const {
        return reason == Reason::guess || reason == Reason::coin_flip || reason == Reason::ending;
    }
};

/// What could have been known just before the move that lost a game.
struct FatalMove {
    double risk = 0;
    Hint instead;
    /// If the cell had to be a mine: the numbers that say so, or none if it was the mine count.
    std::optional<std::vector<Cell>> certain_mine;

    /// A guess was needed, and the player's was at least as safe as the solver's.
    bool was_sound() const { return instead.is_guess() && risk <= instead.risk + 1e-9; }
};

/// A move that opened a cell which was not certain to be safe.
struct Gamble {
    /// Its place among the moves.
    std::size_t move = 0;
    /// Of a chord, the riskiest; the risk is that of all its cells together.
    Cell cell;
    double risk = 0;
    /// The nearest cell that was certain to be safe.
    std::optional<Cell> safe;
    bool exact = true;
    bool hit = false;
};

/// Where a game could have been quicker.
struct SpeedTip {
    enum class Kind { pause, idle_clicks, unused_flag, wrong_flag, shorter_way };

    Kind kind = Kind::pause;
    /// Its place among the moves.
    std::size_t move = 0;
    /// For a shorter way, the number to chord on.
    Cell cell;
    /// The numbers of the pattern that was waiting, or the cells that the chord would have opened.
    std::vector<Cell> others;
    /// That were wasted, or that the shorter way takes.
    int clicks = 0;
    Millis wait{0};
    /// A lesson's id, or "travel" for an easy move far from the last. Empty if it is not known.
    std::string_view pattern;
};

struct Review {
    /// None for an imported position. The time is not known from the moves, and is left at zero.
    std::optional<Figures> figures;
    std::vector<Gamble> gambles;
    /// On a very large board, time ran out before all moves were looked at.
    bool cut_short = false;
    std::optional<FatalMove> fatal;
    /// In the order of the moves.
    std::vector<SpeedTip> tips;
};

/// Why no layout fits a position.
struct Contradiction {
    enum class Cause { numbers, mine_count };
    Cause cause = Cause::numbers;
    /// Where it showed, if in one place.
    std::optional<Cell> number;
};

}  // namespace noripan::mines
