#pragma once

#include <array>
#include <string_view>

#include "base/grid.hpp"
#include "base/parse.hpp"

namespace noripan::mines {

inline constexpr int max_side = 255;

struct Board {
    GridSize size;
    int mines = 0;

    bool operator==(const Board&) const = default;
};

struct Level {
    std::string_view name;
    Board board;
};

inline constexpr std::array<Level, 8> levels{{
    {"easy", {{10, 10}, 10}},
    {"normal", {{15, 15}, 45}},
    {"hard", {{20, 20}, 120}},
    {"ranked", {{8, 8}, 10}},
    {"beginner", {{9, 9}, 10}},
    {"intermediate", {{16, 16}, 40}},
    {"expert", {{30, 16}, 99}},
    {"master", {{30, 20}, 130}},
}};

/// The preset of every board that is not a level.
inline constexpr std::string_view custom_preset = "custom";

/// What the first click is promised: a zero, a cell without a mine, or nothing.
enum class FirstClick { opening, safe, unprotected };
inline constexpr Names<FirstClick, 3> first_click_names{{"opening", "safe", "unprotected"}};

/// What it takes to find every safe cell. These are the levels of puzzles and of no-guess boards.
enum class Reasoning { one_number = 1, nested_pair, overlapping_pair, many_numbers, mine_count };

/// Mines that are not dealt lie there before the first click.
enum class Origin { dealt, retried, imported };

struct Setup {
    Board board = levels.front().board;
    FirstClick first_click = FirstClick::opening;
    /// The board can be cleared by deduction alone.
    bool no_guess = false;
    Origin origin = Origin::dealt;
    /// Who made an imported recording, and with what, as far as its file says.
    std::string player;
    std::string program;
    /// A mine does not end the game. It gets a flag, and costs the player time.
    bool race = false;
    /// Of a no-guess board: it needs this at least once, and never more.
    std::optional<Reasoning> level;

    bool operator==(const Setup&) const = default;
    FirstClick promise() const {
        if (origin != Origin::dealt) {
            return FirstClick::unprotected;
        }
        // Deduction needs an opening to start from.
        return no_guess ? FirstClick::opening : first_click;
    }
};

}  // namespace noripan::mines
