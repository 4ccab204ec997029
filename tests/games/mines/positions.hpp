#pragma once

#include <string>
#include <vector>

#include "games/mines/rules/game.hpp"

namespace noripan::test {

/// Rows of digits, `?` and `F`.
mines::Visible mine_position(int mine_count, const std::vector<std::string>& rows);

/// A board with these mines, whose safe cells are open where `open` says so.
mines::Visible mine_position(const Grid<char>& mined, const Grid<char>& open);

/// Every other cell of every other row is open, which ties all numbers together in two directions.
mines::Visible lattice_position(GridSize size, const Seed& seed);

struct ReferencePosition {
    mines::Visible game;
    /// 0 for an open cell.
    Grid<double> risks;
    double peer_ms = 0;
};

/// None if NORIPAN_REFERENCE_DATA is not set.
std::vector<ReferencePosition> reference_positions();

/// The fewest clicks that clear a board, known to players as 3BV.
int fewest_clicks(GridSize size, const mines::Layout& layout);

/// The most mines in any square of five by five.
int densest_square(GridSize size, const mines::Layout& layout);

Grid<char> mined_cells(GridSize size, const mines::Layout& layout);
int count_around(const Grid<char>& marked, Cell cell);

}  // namespace noripan::test
