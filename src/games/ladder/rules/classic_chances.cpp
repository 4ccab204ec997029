#include <array>
#include <cmath>
#include <numeric>

#include "games/ladder/rules/fairness.hpp"

namespace noripan::ladder {
namespace {

/// A number for each kind of rung in one gap.
using ByKind = std::array<double, rung_kinds>;

constexpr ByKind chance_of_kind{1.0 / 2, 1.0 / 6, 1.0 / 6, 1.0 / 6};

/// How the rungs of two neighbouring gaps lie on the rail between them.
enum class Meeting { apart, left_is_higher, clash, right_is_higher };

Meeting meeting_of(int left, int right) {
    if (left == 0 || right == 0) {
        return Meeting::apart;
    }
    const int drop = ends_of(static_cast<Rung>(right), {1, 0}).left.depth -
                     ends_of(static_cast<Rung>(left), {0, 0}).right.depth;
    if (drop == 0) {
        return Meeting::clash;
    }
    return drop > 0 ? Meeting::left_is_higher : Meeting::right_is_higher;
}

/// Extends rows by a gap, keeping those in which the last two rungs meet as `allowed` wants.
template <class Allowed>
ByKind extended(const ByKind& rows, const Allowed& allowed) {
    ByKind longer{};
    for (int left = 0; left < rung_kinds; ++left) {
        for (int right = 0; right < rung_kinds; ++right) {
            longer[right] +=
                allowed(meeting_of(left, right)) ? rows[left] * chance_of_kind[right] : 0;
        }
    }
    return longer;
}

bool is_valid(Meeting meeting) {
    return meeting != Meeting::clash;
}

/// The chance that these rows are still valid after so many more gaps.
double valid_to_the_end(ByKind rows, int gaps) {
    for (; gaps > 0; --gaps) {
        rows = extended(rows, is_valid);
    }
    return std::accumulate(rows.begin(), rows.end(), 0.0);
}

constexpr ByKind no_gaps{1, 0, 0, 0};

/// At (end, start), for one valid row. A trace there runs one way along rungs that each begin below
/// the end of the last, and going left is the mirror image of going right.
Grid<double> row_chances(int gaps) {
    const double valid = valid_to_the_end(no_gaps, gaps);
    Grid<double> chances({gaps + 1, gaps + 1});
    for (int rail = 0; rail <= gaps; ++rail) {
        chances[{rail, rail}] = 1;
    }
    ByKind to_the_left = no_gaps;
    for (int start = 0; start < gaps; ++start) {
        ByKind moving = extended(to_the_left, [](Meeting m) {
            return m == Meeting::apart || m == Meeting::right_is_higher;
        });
        moving[0] = 0;
        for (int reached = start + 1; reached <= gaps; ++reached) {
            // Those who come this far have not stopped on the rail before.
            const double chance = valid_to_the_end(moving, gaps - reached) / valid;
            chances[{reached, start}] += chance;
            chances[{reached - 1, start}] -= chance;
            chances[{gaps - reached, gaps - start}] += chance;
            chances[{gaps - reached + 1, gaps - start}] -= chance;
            moving = extended(moving, [](Meeting m) { return m == Meeting::left_is_higher; });
        }
        to_the_left = extended(to_the_left, is_valid);
    }
    return chances;
}

}  // namespace

ClassicChances classic_chances(GridSize gaps) {
    const Grid<double> one_row = row_chances(gaps.width);
    Grid<double> chances = one_row;
    for (int row = 1; row < gaps.height; ++row) {
        Grid<double> next(chances.size());
        for (const auto [end, start] : next.cells()) {
            for (int via = 0; via <= gaps.width; ++via) {
                next[{end, start}] += chances[{via, start}] * one_row[{end, via}];
            }
        }
        chances = std::move(next);
    }
    return {chances, std::pow(valid_to_the_end(no_gaps, gaps.width), gaps.height)};
}

}  // namespace noripan::ladder
