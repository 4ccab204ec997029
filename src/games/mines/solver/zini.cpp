#include "games/mines/solver/zini.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace noripan::mines {
namespace {

/// Makes the chord that saves the most clicks, or failing that opens one piece of the 3BV. Of equal
/// cells it takes the first by columns, as the community's programs do.
class GreedyPlayer {
public:
    explicit GreedyPlayer(const Grid<Ground>& ground)
        : ground_(ground),
          pieces_(pieces_of(ground)),
          done_(ground.size()),
          savings_(ground.size(), -1) {
        for (const Cell cell : ground.cells()) {
            reckon(cell);
        }
    }

    int count_clicks() {
        for (const auto [y, x] : AllCells({ground_.size().height, ground_.size().width})) {
            while (!worthwhile_.empty()) {
                const auto [loss, column, row] = *worthwhile_.begin();
                chord({column, row});
            }
            if (const Cell cell{x, y}; pieces_[cell] > 0 && done_[cell] == 0) {
                click(cell);
            }
        }
        return clicks_;
    }

private:
    /// Opens a cell, or flags a mine.
    void click(Cell cell) {
        clicks_ += done_[cell] == 0 ? 1 : 0;
        finish(cell);
    }

    void chord(Cell number) {
        click(number);
        for (const Cell near : ground_.around(number)) {
            clicks_ += ground_[near].mine && done_[near] == 0 ? 1 : 0;
            finish(near);
        }
        ++clicks_;
    }

    void finish(Cell first) {
        std::vector<Cell> changed;
        for (std::vector waiting{first}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (std::exchange(done_[cell], 1) == 0) {
                changed.push_back(cell);
                if (ground_[cell] == Ground{}) {
                    std::ranges::copy(ground_.around(cell), std::back_inserter(waiting));
                }
            }
        }
        for (const Cell cell : changed) {
            reckon(cell);
            for (const Cell near : ground_.around(cell)) {
                reckon(near);
            }
        }
    }

    /// What a chord there solves, less the clicks that it takes.
    void reckon(Cell cell) {
        if (ground_[cell].mine || ground_[cell].mines_around == 0) {
            return;
        }
        const bool closed = done_[cell] == 0;
        int saving = (closed && pieces_[cell] > 0 ? 1 : 0) - (closed ? 2 : 1);
        std::array<int, 8> solved{};
        auto* end = solved.begin();
        for (const Cell near : ground_.around(cell)) {
            if (done_[near] == 0 && ground_[near].mine) {
                --saving;
            } else if (done_[near] == 0 && pieces_[near] > 0 &&
                       std::find(solved.begin(), end, pieces_[near]) == end) {
                *end++ = pieces_[near];
                ++saving;
            }
        }
        if (const int before = std::exchange(savings_[cell], saving); before != saving) {
            worthwhile_.erase({-before, cell.x, cell.y});
            if (saving >= 0) {
                worthwhile_.insert({-saving, cell.x, cell.y});
            }
        }
    }

    const Grid<Ground>& ground_;
    Grid<int> pieces_;
    /// Open, or flagged.
    Grid<std::uint8_t> done_;
    Grid<int> savings_;
    /// The best first.
    std::set<std::tuple<int, int, int>> worthwhile_;
    int clicks_ = 0;
};

}  // namespace

int zini_of(const Grid<Ground>& ground) {
    return GreedyPlayer(ground).count_clicks();
}

Figures all_figures_of(const State& state, Millis time) {
    Figures figures = figures_of(state, time);
    figures.zini = zini_of(state.ground);
    return figures;
}

}  // namespace noripan::mines
