#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/grid.hpp"
#include "base/random.hpp"
#include "contract/watcher.hpp"

namespace noripan::ladder {

inline constexpr int min_players = 2;
inline constexpr int max_players = 100;

enum class Rung : std::uint8_t { none, level, falls_right, falls_left };
inline constexpr int rung_kinds = 4;

/// A cell is a gap in a row: gap x lies between rails x and x + 1.
using Ladder = Grid<Rung>;

inline int rail_count(const Ladder& ladder) {
    return ladder.size().width + 1;
}

/// Each row gives a rail a top, a middle and a bottom point.
inline constexpr int points_per_row = 3;

/// A point on a rail. Depth counts points from the top.
struct Joint {
    int rail = 0;
    int depth = 0;

    bool operator==(const Joint&) const = default;
};

struct RungEnds {
    Joint left;
    Joint right;
};

RungEnds ends_of(Rung rung, Cell gap);
/// None for an empty gap, and for one beside the ladder.
std::optional<RungEnds> ends_at(const Ladder& ladder, Cell gap);
/// Whether a rung would share no point with its neighbours.
bool fits(const Ladder& ladder, Cell gap, Rung rung);

struct RuleStep {
    enum class Kind { fill, compare, verdict, set_off, descend, cross, arrive };

    Kind kind = Kind::fill;
    /// The gap that is filled, or the left one of a pair.
    Cell gap;
    /// Those found so far.
    std::span<const Cell> clashes;
    /// The corners so far, and where the trace stands.
    std::span<const Joint> corners;
    Joint at;
};

/// The left gap of every pair of rungs that share a point. A ladder without any is valid.
std::vector<Cell> find_clashes(const Ladder& ladder, Watcher<RuleStep> watch = {});

/// The corners of the way down a valid ladder, from just above its first point to just below its
/// last.
std::vector<Joint> trace(const Ladder& ladder, int start_rail, Watcher<RuleStep> watch = {});

/// The rail at which each start of a valid ladder arrives.
std::vector<int> arrivals(const Ladder& ladder);

/// Gives each gap a rung with probability 1/2, of each kind equally. The result may be invalid.
Ladder random_fill(GridSize size, Random& random);

}  // namespace noripan::ladder
