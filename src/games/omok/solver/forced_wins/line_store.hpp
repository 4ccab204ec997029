#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/omok/solver/board/point.hpp"

namespace noripan::omok::engine {

/// Lines of play that share their ends. A proof carries its line with it, so the line can be read
/// however much of the search has been forgotten.
class LineStore {
public:
    /// Empty at first.
    struct Handle {
        std::uint32_t first : 23 = 0;
        std::uint32_t plies : 9 = 0;
    };

    /// Leaves room for the lines that a search is still putting together.
    bool is_full() const { return links_.size() > most_links - 4096; }

    Handle joined(Point move, Handle rest) {
        Handle line;
        line.first = links_.size() & (most_links - 1);
        line.plies = (rest.plies + 1U) & 511U;
        links_.push_back(static_cast<std::uint32_t>(rest.first * point_count + move));
        return line;
    }

    Handle keep(std::span<const Point> moves) {
        Handle line;
        for (std::size_t left = moves.size(); left > 0; --left) {
            line = joined(moves[left - 1], line);
        }
        return line;
    }

    std::vector<Point> moves_of(Handle line) const {
        std::vector<Point> moves(line.plies);
        std::uint32_t link = line.first;
        for (Point& move : moves) {
            move = static_cast<Point>(links_[link] % point_count);
            link = links_[link] / point_count;
        }
        return moves;
    }

private:
    static constexpr std::size_t most_links = std::size_t{1} << 22;

    /// Each is a move and the place of the next.
    std::vector<std::uint32_t> links_;
};

}  // namespace noripan::omok::engine
