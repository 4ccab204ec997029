#include "games/mines/solver/guessing/layouts.hpp"

#include <bit>
#include <utility>

namespace noripan::mines {
namespace {

CellSet neighbours_among(std::span<const Spot> spots, const Knowledge& known, Spot centre) {
    CellSet cells = 0;
    for (const Spot near : known.around(centre)) {
        if (known.is_unknown(near)) {
            cells |= only(static_cast<int>(std::ranges::find(spots, near) - spots.begin()));
        }
    }
    return cells;
}

std::uint64_t scrambled(std::uint64_t bits) {
    for (int round = 0; round < 3; ++round) {
        bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15 + 1;
    }
    return bits;
}

/// Lists the layouts by backtracking.
class LayoutLister {
public:
    LayoutLister(const Knowledge& known, std::span<const Spot> spots, Budget& budget)
        : budget_(budget), rules_of_(spots.size()) {
        for (std::size_t cell = 0; cell < spots.size(); ++cell) {
            neighbours_.push_back(neighbours_among(spots, known, spots[cell]));
            for (const Spot near : known.around(spots[cell])) {
                if (known.is_clue(near)) {
                    rules_of_[cell].push_back(
                        {neighbours_among(spots, known, near), known.need(near)});
                }
            }
        }
        extend(0, {}, known.mines_left());
    }

    std::vector<SmallLayout> layouts;

private:
    struct Rule {
        CellSet cells = 0;
        int mines = 0;
    };

    void extend(int cell, const SmallLayout& layout, int left) {
        const int cells_left = static_cast<int>(rules_of_.size()) - cell;
        if (left < 0 || left > cells_left || !budget_.spend(10)) {
            return;
        }
        if (cells_left == 0) {
            layouts.push_back({layout.mines, layout.digits, scrambled(layout.mines)});
            return;
        }
        if (can_fit(layout.mines, cell)) {
            extend(cell + 1, layout, left);
        }
        if (left > 0 && can_fit(layout.mines | only(cell), cell)) {
            SmallLayout mined = layout;
            mined.mines |= only(cell);
            CellSet carry = neighbours_[cell];
            for (CellSet& digit : mined.digits) {
                carry &= std::exchange(digit, digit ^ carry);
            }
            extend(cell + 1, mined, left - 1);
        }
    }

    /// Whether the clues around a cell can still be met by those after it.
    bool can_fit(CellSet mines, int cell) const {
        const CellSet later = ~(only(cell) | (only(cell) - 1));
        return std::ranges::all_of(rules_of_[cell], [&](const Rule& rule) {
            return std::popcount(mines & rule.cells) <= rule.mines &&
                   std::popcount((mines | later) & rule.cells) >= rule.mines;
        });
    }

    Budget& budget_;
    std::vector<std::vector<Rule>> rules_of_;
    std::vector<CellSet> neighbours_;
};

}  // namespace

std::vector<SmallLayout> list_layouts(const Knowledge& known, std::span<const Spot> spots,
                                      Budget& budget) {
    return LayoutLister(known, spots, budget).layouts;
}

}  // namespace noripan::mines
