#pragma once

#include <span>

#include "games/omok/solver/board/board.hpp"
#include "games/omok/solver/network/weights.hpp"

namespace noripan::omok::engine {

/// A point as the network sees it.
struct Spot {
    /// By `line_number`.
    std::array<std::uint16_t, 4> lines{};
    /// The row, the column and the two diagonals that it lies on.
    std::array<std::uint8_t, 4> tracks{};
};

inline constexpr int track_count = 6 * largest_board;

/// The number of a stone's side, or 2 for a free point.
inline int content_of(const std::array<std::uint16_t, 4>& lines) {
    return std::min<int>(lines[0], stone_lines);
}

inline std::array<std::uint16_t, 4> lines_at(const Board& board, Point point) {
    const Rays rays = board.rays(point);
    // All of a stone's rays are 0. No branch, as stones and free points come in any order.
    const int short_by =
        (board.is_free(point) ? 0 : stone_lines) - (board.white_stones().contains(point) ? 1 : 0);
    std::array<std::uint16_t, 4> lines{};
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        lines[i] = static_cast<std::uint16_t>(line_number(rays[2 * i], rays[2 * i + 1]) - short_by);
    }
    return lines;
}

constexpr std::array<std::uint8_t, 4> tracks_at(Point point) {
    const auto [x, y] = cell_at(point);
    return {static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(largest_board + x),
            static_cast<std::uint8_t>(3 * largest_board + x - y),
            static_cast<std::uint8_t>(4 * largest_board + x + y)};
}

}  // namespace noripan::omok::engine
