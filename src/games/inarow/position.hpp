#pragma once

#include <optional>
#include <vector>

#include "core/grid.hpp"
#include "games/game.hpp"

namespace noripan::inarow {

/// The two ends of an unbroken row of one side's marks.
struct Line {
    Cell from;
    Cell to;

    bool operator==(const Line&) const = default;
};

using Marks = Grid<std::optional<Side>>;

/// A game in which two sides take turns to mark a cell until one has enough in a row.
class Position {
public:
    Position(GridSize size, int winning_length) : marks_(size), winning_length_(winning_length) {}

    bool operator==(const Position&) const = default;

    const Marks& marks() const { return marks_; }
    /// The marked cells, in the order of play.
    const std::vector<Cell>& played() const { return played_; }
    std::vector<Cell> free_cells() const;
    Side to_move() const { return played_.size() % 2 == 0 ? Side::first : Side::second; }

    /// One move can complete several.
    const std::vector<Line>& winning_lines() const { return winning_lines_; }
    std::optional<Side> winner() const;
    bool over() const { return winner() || std::ssize(played_) == marks_.size().count(); }

    /// The lines that a side would complete by marking a cell.
    std::vector<Line> lines_made(Cell cell, Side side) const;

    /// Marks a free cell of an unfinished game for the side to move.
    void place(Cell cell);

private:
    Marks marks_;
    int winning_length_;
    std::vector<Cell> played_;
    std::vector<Line> winning_lines_;
};

}  // namespace noripan::inarow
