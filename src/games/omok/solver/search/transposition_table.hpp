#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "games/omok/solver/board/point.hpp"
#include "games/omok/solver/board/score.hpp"

namespace noripan::omok::engine {

/// What earlier searches found out about positions. Threads share it without a lock.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { none, at_most, at_least, exact };

    /// A proven score counts plies from the empty board, so it holds wherever the position recurs.
    struct Entry {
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
        for (const Slot& slot : buckets_[index_of(key)]) {
            if (const auto [held, entry] = slot.read(); held == key) {
                return entry;
            }
        }
        return {};
    }

    void keep(std::uint64_t key, Score score, Bound bound, float depth, Point move) {
        Slot& slot = *std::ranges::min_element(buckets_[index_of(key)], {}, [&](const Slot& one) {
            const auto [held, entry] = one.read();
            return held == key ? -1000 : entry.quarter_plies - (entry.age == age_ ? 0 : 32);
        });
        const auto [held, old] = slot.read();
        if (held == key && bound != Bound::exact && !is_proven(score) && old.age == age_ &&
            old.depth() > depth + 3) {
            return;
        }
        slot.write(key,
                   {static_cast<std::int16_t>(score),
                    static_cast<std::int16_t>(move == no_point && held == key ? old.move : move),
                    static_cast<std::int16_t>(depth * 4 + 0.99F), bound, age_});
    }

private:
    /// The key is stored mixed with the entry. If two threads' writes cross, it fits no position.
    class Slot {
    public:
        std::pair<std::uint64_t, Entry> read() const {
            const std::uint64_t bits = entry_.load(std::memory_order_relaxed);
            return {mixed_key_.load(std::memory_order_relaxed) ^ bits, std::bit_cast<Entry>(bits)};
        }
        void write(std::uint64_t key, Entry entry) {
            const auto bits = std::bit_cast<std::uint64_t>(entry);
            entry_.store(bits, std::memory_order_relaxed);
            mixed_key_.store(key ^ bits, std::memory_order_relaxed);
        }

    private:
        std::atomic<std::uint64_t> mixed_key_;
        std::atomic<std::uint64_t> entry_;
    };

    struct alignas(64) Bucket : std::array<Slot, 4> {};

    std::size_t index_of(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    std::uint8_t age_ = 0;
};

}  // namespace noripan::omok::engine
