#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <vector>

namespace noripan {

/// A place on a board, counted from 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    Cell operator+(Cell step) const { return {x + step.x, y + step.y}; }
    Cell operator*(int times) const { return {x * times, y * times}; }
};

/// How many moves a chess king needs from one cell to the other.
inline int steps_between(Cell a, Cell b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

struct GridSize {
    int width = 0;
    int height = 0;

    bool operator==(const GridSize&) const = default;
    int count() const { return width * height; }
    bool contains(Cell c) const { return c.x >= 0 && c.y >= 0 && c.x < width && c.y < height; }
    Cell nearest(Cell c) const {
        return {std::clamp(c.x, 0, width - 1), std::clamp(c.y, 0, height - 1)};
    }
    int index_of(Cell c) const { return c.y * width + c.x; }
    Cell cell_at(int index) const { return {index % width, index / width}; }
};

/// Every cell of a board, row by row: `for (Cell cell : AllCells(size))`.
class AllCells {
public:
    struct Iterator {
        Cell cell;
        int width = 0;

        bool operator==(const Iterator&) const = default;
        Cell operator*() const { return cell; }
        void operator++() {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
        }
    };

    explicit AllCells(GridSize size) : size_(size) {}
    Iterator begin() const { return {{0, 0}, size_.width}; }
    Iterator end() const { return {{0, size_.width > 0 ? size_.height : 0}, size_.width}; }

private:
    GridSize size_;
};

/// The up to eight cells that touch one cell.
class Neighbours {
public:
    Neighbours(GridSize size, Cell centre) {
        for (const Cell offset : AllCells({3, 3})) {
            const Cell cell = centre + offset + Cell{-1, -1};
            if (cell != centre && size.contains(cell)) {
                cells_[count_++] = cell;
            }
        }
    }

    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + count_; }
    int size() const { return count_; }

private:
    std::array<Cell, 8> cells_;
    int count_ = 0;
};

/// One value for each cell of a board.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(GridSize size, T fill = T{}) : size_(size), values_(size.count(), fill) {}

    bool operator==(const Grid&) const = default;
    T& operator[](Cell cell) { return values_[place_of(cell)]; }
    const T& operator[](Cell cell) const { return values_[place_of(cell)]; }

    GridSize size() const { return size_; }
    AllCells cells() const { return AllCells(size_); }
    Neighbours around(Cell cell) const { return {size_, cell}; }
    std::span<const T> values() const { return values_; }

private:
    int place_of(Cell cell) const {
        assert(size_.contains(cell));
        return size_.index_of(cell);
    }

    GridSize size_;
    std::vector<T> values_;
};

}  // namespace noripan
