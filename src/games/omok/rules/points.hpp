#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/grid.hpp"

namespace noripan::omok {

/// A stone's point, or none for a pass.
using Ply = std::optional<Cell>;

inline constexpr std::string_view pass_name = "pass";

/// "h8": the column's letter, and the row counted from 1.
std::string point_name(Cell point);
std::string ply_name(Ply ply);
std::optional<Cell> parse_point(std::string_view name);
/// None for a name that is neither a point's nor a pass.
std::optional<Ply> parse_ply(std::string_view name);

/// The point that other programs find by counting rows from the top, where Renju has its last.
constexpr Cell counted_from_top(Cell point, int size) {
    return {point.x, size - 1 - point.y};
}

/// SGF's two letters for a point.
std::string sgf_name(Cell point, int size);
/// What two such letters say, still counted from the top. None if that is off the board.
inline std::optional<Cell> sgf_cell(std::string_view letters, int size) {
    const Cell cell = letters.size() == 2 ? Cell{letters[0] - 'a', letters[1] - 'a'} : Cell{-1, -1};
    return GridSize{size, size}.contains(cell) ? std::optional(cell) : std::nullopt;
}

/// "h8i9j10"
std::string move_list(std::span<const Cell> points);
std::string move_list(std::span<const Ply> plies);
/// Removes and returns a list's first move, or whatever stands in its place; empty at the end. The
/// moves may be set apart by spaces, commas or dashes.
std::string_view take_listed_move(std::string_view& list);

}  // namespace noripan::omok
