#include "games/mines/deal.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>

namespace noripan::mines {
namespace {

bool must_be_safe(int index, const Setup& setup, Cell first_click) {
    const auto [size, mines] = setup.board;
    const Cell cell = size.cell_at(index);
    const int distance =
        std::max(std::abs(cell.x - first_click.x), std::abs(cell.y - first_click.y));
    if (distance == 0) {
        return setup.first_click != FirstClick::unprotected;
    }
    if (distance > 1 || setup.first_click != FirstClick::opening) {
        return false;
    }
    const int cells_beyond_opening = size.count() - 1 - Neighbours(size, first_click).size();
    return mines <= cells_beyond_opening;
}

}  // namespace

bool is_fair_layout(const Layout& layout, const Setup& setup, Cell first_click) {
    const auto misplaced = [&](int index) {
        return index < 0 || index >= setup.board.size.count() ||
               must_be_safe(index, setup, first_click);
    };
    return std::ssize(layout.mines) == setup.board.mines &&
           std::ranges::adjacent_find(layout.mines, std::greater_equal{}) == layout.mines.end() &&
           std::ranges::none_of(layout.mines, misplaced);
}

Move Game::deal(const State& state, Random& random) {
    // Shuffling all cells before leaving any out is as uniform as the other way round, and gives
    // players who share a seed nearly the same board wherever they start.
    std::vector<int> cells(state.setup.board.size.count());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    std::erase_if(cells, [&](int index) {
        return must_be_safe(index, state.setup, state.first_click.value());
    });
    Layout layout{{cells.begin(), cells.begin() + state.setup.board.mines}};
    std::ranges::sort(layout.mines);
    return layout;
}

}  // namespace noripan::mines
