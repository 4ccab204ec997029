#include "games/omok/solver/search/evaluation_cache.hpp"

#include <bit>

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

constexpr int most_points = largest_board * largest_board;

}  // namespace

EvaluationCache::EvaluationCache(const Network& network, std::size_t bytes)
    : evaluator_(network),
      entries_(std::bit_floor(std::max<std::size_t>(1, bytes / 2 / sizeof(Entry)))),
      ring_size_(static_cast<std::int64_t>(entries_.size() * sizeof(Entry))),
      lags_(ring_size_ + most_points),
      written_(ring_size_) {}

Score EvaluationCache::fear_at(const Board& board) const {
    return fears_forced_fouls_ ? fear_of_forced_foul(board) : 0;
}

EvaluationCache::Entry& EvaluationCache::entry_for(const Board& board) {
    Entry& entry = entries_[index_of(board.key())];
    if (entry.key != board.key()) {
        const Score score = evaluator_.score(board) + fear_at(board);
        entry = {board.key(), 0, static_cast<std::int16_t>(score)};
    }
    return entry;
}

Score EvaluationCache::score(const Board& board) {
    return static_cast<Score>(entry_for(board).score);
}

const std::uint8_t* EvaluationCache::lags(const Board& board, const PointSet& moves) {
    Entry& entry = entry_for(board);
    if (written_ - entry.first_lag >= ring_size_) {
        std::array<Candidate, most_points> all;
        int count = 0;
        for (const Point point : moves) {
            all[count++].point = point;
        }
        const auto ranked = std::span(all).first(count);
        evaluator_.rank(board, ranked);
        float best = std::numeric_limits<float>::lowest();
        for (const Candidate& move : ranked) {
            best = std::max(best, move.prior);
        }
        std::uint8_t* lag = &lags_[written_ & (ring_size_ - 1)];
        for (const Candidate& move : ranked) {
            *lag++ =
                static_cast<std::uint8_t>(std::min((best - move.prior) * steps_per_lag, 255.F));
        }
        entry.first_lag = written_ & ((std::int64_t{1} << 47) - 1);
        written_ += count;
    }
    return &lags_[entry.first_lag & (ring_size_ - 1)];
}

}  // namespace noripan::omok::engine
