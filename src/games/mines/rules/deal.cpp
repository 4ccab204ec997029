#include "games/mines/rules/deal.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "games/mines/solver/no_guess.hpp"

namespace noripan::mines {
namespace {

Layout ordinary_layout(const Setup& setup, Cell first_click, Random& random) {
    // Shuffling all cells before leaving any out is as uniform as the other way round, and gives
    // players who share a seed nearly the same board wherever they start.
    const GridSize size = setup.board.size;
    std::vector<int> cells(size.count());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    std::erase_if(cells,
                  [&](int index) { return must_be_safe(size.cell_at(index), setup, first_click); });
    Layout layout{{cells.begin(), cells.begin() + setup.board.mines}};
    std::ranges::sort(layout.mines);
    return layout;
}

}  // namespace

bool must_be_safe(Cell cell, const Setup& setup, Cell first_click) {
    const int distance = steps_between(cell, first_click);
    if (distance == 0) {
        return setup.promise() != FirstClick::unprotected;
    }
    if (distance > 1 || setup.promise() != FirstClick::opening) {
        return false;
    }
    const auto [size, mines] = setup.board;
    const int cells_beyond_opening = size.count() - 1 - Neighbours(size, first_click).size();
    return mines <= cells_beyond_opening;
}

bool is_fair_layout(const Layout& layout, const Setup& setup, Cell first_click) {
    const GridSize size = setup.board.size;
    const auto misplaced = [&](int index) {
        return index < 0 || index >= size.count() ||
               must_be_safe(size.cell_at(index), setup, first_click);
    };
    return std::ssize(layout.mines) == setup.board.mines &&
           std::ranges::adjacent_find(layout.mines, std::greater_equal{}) == layout.mines.end() &&
           std::ranges::none_of(layout.mines, misplaced);
}

std::optional<Layout> deal_layout(const Setup& setup, Cell first_click, Random& random,
                                  const Budget& limits) {
    if (!setup.no_guess || setup.origin != Origin::dealt) {
        return ordinary_layout(setup, first_click, random);
    }
    std::optional<Layout> layout;
    // One that turns out too easy for its level is thrown away.
    for (Budget budget = limits.with_time(longest_deal); !layout && !budget.used_up();) {
        layout = without_guesses(ordinary_layout(setup, first_click, random), setup, first_click,
                                 random, budget);
    }
    return layout;
}

Move Game::deal(const State& state, Random& random, const Budget& limits) {
    auto layout = deal_layout(state.setup, state.first_click.value_or(Cell{}), random, limits);
    return layout ? Move(std::move(*layout)) : NoLayout{};
}

Game::Transcript Game::retry(const State& state) {
    const Setup& was = state.setup;
    Layout layout;
    for (const Cell cell : state.ground.cells()) {
        if (state.ground[cell].mine) {
            layout.mines.push_back(was.board.size.index_of(cell));
        }
    }
    const Origin origin = was.origin == Origin::imported ? was.origin : Origin::retried;
    Setup again = renewed(was);
    again.origin = origin;
    return {std::move(again), {{std::move(layout)}}};
}

}  // namespace noripan::mines
