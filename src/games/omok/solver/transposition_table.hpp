#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "games/omok/solver/point.hpp"
#include "games/omok/solver/score.hpp"

namespace noripan::omok::engine {

/// What earlier searches found out about positions.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { none, at_most, at_least, exact };

    /// A proven score counts plies from the empty board, so it holds wherever the position recurs.
    struct Entry {
        std::uint64_t key = 0;
        std::int16_t score = 0;
        std::int16_t move = no_point;
        std::int16_t quarter_plies = 0;
        Bound bound = Bound::none;
        std::uint8_t age = 0;

        float depth() const { return static_cast<float>(quarter_plies) / 4; }
        bool settles(Score alpha, Score beta) const {
            return bound == Bound::exact || (bound == Bound::at_least && score >= beta) ||
                   (bound == Bound::at_most && score <= alpha);
        }
    };

    /// Takes no more than this.
    explicit TranspositionTable(std::size_t bytes)
        : buckets_(std::bit_floor(std::max<std::size_t>(1, bytes / sizeof(Bucket)))) {}

    /// Lets what is known so far give way to what the next search finds.
    void grow_older() { ++age_; }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index_of(key)]); }

    /// An empty entry if nothing is known.
    Entry find(std::uint64_t key) const {
        for (const Entry& entry : buckets_[index_of(key)]) {
            if (entry.key == key) {
                return entry;
            }
        }
        return {};
    }

    void keep(std::uint64_t key, Score score, Bound bound, float depth, Point move) {
        Entry& entry = *std::ranges::min_element(buckets_[index_of(key)], {}, [&](const Entry& e) {
            return e.key == key ? -1000 : e.quarter_plies - (e.age == age_ ? 0 : 32);
        });
        if (entry.key == key && bound != Bound::exact && !is_proven(score) && entry.age == age_ &&
            entry.depth() > depth + 3) {
            return;
        }
        entry = {
            key,
            static_cast<std::int16_t>(score),
            static_cast<std::int16_t>(move == no_point && entry.key == key ? entry.move : move),
            static_cast<std::int16_t>(depth * 4 + 0.99F),
            bound,
            age_};
    }

private:
    struct alignas(64) Bucket : std::array<Entry, 4> {};

    std::size_t index_of(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    std::uint8_t age_ = 0;
};

}  // namespace noripan::omok::engine
