#pragma once

#include <optional>

#include "base/parse.hpp"

// What the rules know of the players: sides, and how a game ends for them.

namespace noripan {

enum class Side { first, second };
inline constexpr Names<Side, 2> side_names{{"first", "second"}};

constexpr Side opponent(Side side) {
    return side == Side::first ? Side::second : Side::first;
}

/// Where a side stands in an array of two.
constexpr int number_of(Side side) {
    return static_cast<int>(side);
}

/// The side that a position is shown to. None for a screen that everyone shares.
using Viewer = std::optional<Side>;

/// `done` ends what nobody wins. With two sides the rules say `won` and name the winner, and the
/// seats make that `lost` if it was the computer.
enum class Status { playing, won, lost, drawn, done };
inline constexpr Names<Status, 5> status_names{{"playing", "won", "lost", "drawn", "done"}};

struct Outcome {
    Status status = Status::playing;
    std::optional<Side> winner;

    bool operator==(const Outcome&) const = default;
    bool over() const { return status != Status::playing; }
};

}  // namespace noripan
