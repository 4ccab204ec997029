#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "games/omok/solver/board/board.hpp"

namespace noripan::omok::engine {

/// `any_threats` adds threes, and quiet moves that threaten a chain of fours.
enum class Attack { fours, any_threats };

/// The shortest win that was found for the side to move: both sides' moves, against the longest
/// defence found, ending with the five. A defender with no allowed move passes, as `no_point`.
/// The board has no five, and is left as it was.
std::optional<std::vector<Point>> find_forced_win(Board& board, Attack attack, Budget budget);

struct ForcedWinReport {
    std::optional<std::vector<Point>> line;
    std::int64_t nodes = 0;
    /// The rest went into looking for a shorter win.
    std::int64_t nodes_to_prove = 0;
};

/// The same search, with what it cost. `spare_nodes` replaces the usual allowance for a shorter
/// win.
ForcedWinReport report_forced_win(Board& board, Attack attack, Budget budget,
                                  std::optional<std::int64_t> spare_nodes = {});

/// Plays a line on from the four that cannot be stopped, with which it ends, to the five.
std::vector<Point> played_to_five(Board& board, std::vector<Point> line);

}  // namespace noripan::omok::engine
