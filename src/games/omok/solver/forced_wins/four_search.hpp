#pragma once

#include <optional>

#include "games/omok/solver/forced_wins/chain.hpp"
#include "games/omok/solver/forced_wins/growing_table.hpp"

namespace noripan::omok::engine {

/// More than any line has.
inline constexpr int any_plies = largest_board * largest_board + 1;

/// Searches depth first for a chain of fours. It remembers where there is none, so a search that
/// was stopped soon gets back to where it was.
class FourSearch {
public:
    /// Fours that have nothing to do with each other multiply the work. `linked` leaves most of
    /// them out, and so misses some wins.
    enum class Scope { linked, all };

    FourSearch(Board& board, Effort& effort) : board_(&board), effort_(&effort) {}

    /// Of so many plies at most, for the side to move, which has no five to make.
    std::optional<Chain> find(int plies, Scope scope);
    /// The shortest that is found before the effort ends.
    std::optional<Chain> find_shortest(int plies, Scope scope);

private:
    struct Failure {
        /// There is no win within so many.
        int plies = 0;
        std::uint32_t work = 0;
    };

    struct Four {
        Point point;
        int promise;
    };

    bool wins(int plies, Point last_four);
    bool wins_by(Point four, int plies);
    void list_fours(int plies, Point last_four);

    Board* board_;
    Effort* effort_;
    Scope scope_ = Scope::all;
    GrowingTable<Failure> failures_{std::size_t{1} << 20};
    /// Those still to be tried, at every ply of the line.
    std::vector<Four> fours_;
    /// Last move first.
    Chain found_;
    /// How often a line was given up for its length alone.
    std::int64_t lines_cut_ = 0;
};

}  // namespace noripan::omok::engine
