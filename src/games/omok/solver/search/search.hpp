#pragma once

#include <memory>

#include "games/omok/solver/search/alpha_beta.hpp"

namespace noripan::omok::engine {

/// Each takes about a MiB.
inline constexpr int most_threads = 32;

/// No more than there are cores, since further threads would only take turns.
int usable_threads(std::int64_t wanted = most_threads);

/// Finds the best move, and remembers from one position to the next what it has found out.
class Search {
public:
    /// With one thread, a budget in steps gives the same answer every time. Further threads search
    /// the same position and help through the memory that they share; only the first one spends.
    Search(const Network& network, std::size_t memory_bytes, int threads = 1,
           const Selectivity& selectivity = {});

    /// Before the first run. The scores then suit choosing a move, but not showing as chances.
    void fear_forced_fouls();

    /// The board has no five, and is left as it was.
    SearchResult run(Board& board, Budget budget, Forced forced = Forced::find_score);

    /// The allowed moves worth a look, likeliest first.
    std::vector<Candidate> candidates(const Board& board) {
        return searchers_.front().candidates(board);
    }

private:
    /// On the heap, so that the searchers still find it after a move.
    std::unique_ptr<TranspositionTable> table_;
    std::vector<AlphaBeta> searchers_;
};

}  // namespace noripan::omok::engine
