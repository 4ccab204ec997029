#pragma once

#include <cstdint>
#include <optional>

#include "base/grid.hpp"
#include "contract/transcript.hpp"
#include "games/mines/rules/gesture.hpp"

namespace noripan::mines {

struct Ground;
struct State;

/// Zeros that touch make an opening. Numbers that touch no zero make an island.
enum class Terrain : std::uint8_t { other, zero, lone_number };
Grid<Terrain> survey(const Grid<Ground>& ground);

/// Numbers the pieces of the 3BV from 1: the zeros of each opening, and each number of an island.
/// All other cells have 0.
Grid<int> pieces_of(const Grid<Ground>& ground);

/// What competitive players count. docs/minesweeper.md defines each.
struct Figures {
    int bbbv = 0;
    int bbbv_solved = 0;
    int openings = 0;
    int islands = 0;
    Clicks clicks;
    /// How often a flag was set.
    int flags = 0;
    Millis time{0};
    /// 0 where it has not been worked out.
    int zini = 0;

    /// None while they would divide by zero.
    std::optional<double> bbbv_per_second() const;
    std::optional<double> ioe() const;
    /// For the whole board at the speed so far, if only a part is solved.
    std::optional<Millis> heading_for() const;
};

/// For a board whose mines are laid. It leaves out ZiNi, which takes far longer.
Figures figures_of(const State& state, Millis time);

NamedFigures with_names(const Figures& figures);
/// A missing name counts as zero.
Figures from_names(const NamedFigures& named);

}  // namespace noripan::mines
