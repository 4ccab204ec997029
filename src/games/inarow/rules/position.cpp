#include "games/inarow/rules/position.hpp"

#include <cassert>

namespace noripan::inarow {

Line row_through(const Marks& marks, Cell cell, Side side, Cell direction) {
    const auto follow = [&](Cell step) {
        Cell end = cell;
        while (marks.size().contains(end + step) && marks[end + step] == side) {
            end = end + step;
        }
        return end;
    };
    return {follow(direction * -1), follow(direction)};
}

std::vector<Cell> Position::free_cells() const {
    std::vector<Cell> cells;
    for (const Cell cell : marks_.cells()) {
        if (!marks_[cell]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::optional<Side> Position::winner() const {
    return winning_lines_.empty() ? std::nullopt : marks_[played_.back()];
}

Outcome Position::outcome() const {
    if (winner()) {
        return {Status::won, winner()};
    }
    return {over() ? Status::drawn : Status::playing};
}

bool Position::has_winning_line(Side side) const {
    return std::ranges::any_of(played_, [&](Cell cell) {
        return marks_[cell] == side && !lines_made(cell, side).empty();
    });
}

std::vector<Line> Position::lines_made(Cell cell, Side side) const {
    std::vector<Line> lines;
    for (const Cell direction : directions) {
        const Line line = row_through(marks_, cell, side, direction);
        if (goal_.met_by(line.length(), side)) {
            lines.push_back(line);
        }
    }
    return lines;
}

void Position::place(Cell cell) {
    assert(!marks_[cell]);
    winning_lines_ = lines_made(cell, to_move());
    marks_[cell] = to_move();
    played_.push_back(cell);
}

}  // namespace noripan::inarow
