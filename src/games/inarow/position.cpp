#include "games/inarow/position.hpp"

namespace noripan::inarow {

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

std::vector<Line> Position::lines_made(Cell cell, Side side) const {
    std::vector<Line> lines;
    for (const Cell direction : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
        int length = 1;
        const auto follow = [&](Cell step) {
            Cell end = cell;
            while (marks_.size().contains(end + step) && marks_[end + step] == side) {
                end = end + step;
                ++length;
            }
            return end;
        };
        const Line line{follow({-direction.x, -direction.y}), follow(direction)};
        if (length >= winning_length_) {
            lines.push_back(line);
        }
    }
    return lines;
}

void Position::place(Cell cell) {
    winning_lines_ = lines_made(cell, to_move());
    marks_[cell] = to_move();
    played_.push_back(cell);
}

}  // namespace noripan::inarow
