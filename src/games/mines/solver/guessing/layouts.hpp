#pragma once

#include <span>

#include "base/budget.hpp"
#include "games/mines/solver/knowledge.hpp"

namespace noripan::mines {

/// A bit for each unknown cell of a position that has few of them.
using CellSet = std::uint64_t;
inline constexpr int max_cells_in_a_set = 64;

inline CellSet only(int cell) {
    return CellSet{1} << cell;
}

/// What a mine shows, where other cells show 0 to 8.
inline constexpr int shown_mine = 9;

/// One way for the mines to lie.
struct SmallLayout {
    CellSet mines = 0;
    /// The binary digits of the number of those mines around each cell.
    std::array<CellSet, 4> digits{};
    /// Looks random, so that the sum of some layouts' keys names them.
    std::uint64_t key = 0;

    int shown_at(int cell) const {
        const auto number =
            static_cast<int>((digits[0] >> cell & 1) | (digits[1] >> cell & 1) << 1 |
                             (digits[2] >> cell & 1) << 2 | (digits[3] >> cell & 1) << 3);
        return (mines & only(cell)) != 0 ? shown_mine : number;
    }
};

/// All that fit, unless the budget runs out. `spots` are the unknown cells, in the order of the
/// bits.
std::vector<SmallLayout> list_layouts(const Knowledge& known, std::span<const Spot> spots,
                                      Budget& budget);

}  // namespace noripan::mines
