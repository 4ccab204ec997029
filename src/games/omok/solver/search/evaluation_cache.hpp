#pragma once

#include <memory>

#include "games/omok/solver/network/evaluator.hpp"

namespace noripan::omok::engine {

/// Remembers what the network has said, since a search that deepens meets most positions again.
class EvaluationCache {
public:
    /// A move's prior is kept as a byte: how many of these steps it lies below the best.
    static constexpr int steps_per_lag = 16;

    /// Takes no more than this, or than one position needs.
    EvaluationCache(const Network& network, std::size_t bytes);

    Evaluator& evaluator() { return evaluator_; }
    void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[index_of(key)]); }

    void fear_forced_fouls() { fears_forced_fouls_ = true; }
    /// The part of a score that is no judgement of the chances.
    Score fear_at(const Board& board) const;

    Score score(const Board& board);
    /// For each of the moves in turn, until the next call. A position always has the same moves.
    const std::uint8_t* lags(const Board& board, const PointSet& moves);

private:
    struct Entry {
        std::uint64_t key = 0;
        /// How many lags had been written when its own were. 0 if it has none.
        std::int64_t first_lag : 48 = 0;
        std::int64_t score : 16 = 0;
    };

    std::size_t index_of(std::uint64_t key) const { return key & (entries_.size() - 1); }
    Entry& entry_for(const Board& board);

    Evaluator evaluator_;
    std::vector<Entry> entries_;
    /// A ring, with room after it for the last position's lags to run over.
    std::int64_t ring_size_;
    std::vector<std::uint8_t> lags_;
    std::int64_t written_;
    bool fears_forced_fouls_ = false;
};

}  // namespace noripan::omok::engine
