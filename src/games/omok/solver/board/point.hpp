#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/grid.hpp"
#include "games/omok/rules/rule.hpp"

namespace noripan::omok::engine {

/// An index into the largest board with a wall round it. One column of wall serves both edges.
using Point = int;
inline constexpr Point no_point = 0;
inline constexpr int row_stride = largest_board + 1;
inline constexpr int point_count = (largest_board + 2) * row_stride + 1;

constexpr int step_of(Cell direction) {
    return direction.y * row_stride + direction.x;
}

constexpr Point point_at(Cell cell) {
    return step_of({cell.x + 1, cell.y + 1});
}

constexpr Cell cell_at(Point point) {
    return {(point - 1) % row_stride, (point - 1) / row_stride - 1};
}

class PointSet {
public:
    void insert(Point point) { words_[point >> 6] |= bit(point); }
    void erase(Point point) { words_[point >> 6] &= ~bit(point); }
    void set(Point point, bool is_member) {
        words_[point >> 6] = (words_[point >> 6] & ~bit(point)) | (is_member ? bit(point) : 0);
    }
    bool contains(Point point) const { return (words_[point >> 6] & bit(point)) != 0; }
    int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += std::popcount(word);
        }
        return count;
    }

    PointSet& operator|=(const PointSet& other) {
        for (int i = 0; i < word_count; ++i) {
            words_[i] |= other.words_[i];
        }
        return *this;
    }

    PointSet& operator&=(const PointSet& other) {
        for (int i = 0; i < word_count; ++i) {
            words_[i] &= other.words_[i];
        }
        return *this;
    }

    PointSet& operator^=(const PointSet& other) {
        for (int i = 0; i < word_count; ++i) {
            words_[i] ^= other.words_[i];
        }
        return *this;
    }

    class Iterator {
    public:
        explicit Iterator(const PointSet& set) : set_(&set), left_(set.words_[0]) { skip_empty(); }
        bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0; }
        Point operator*() const { return word_ * 64 + std::countr_zero(left_); }
        void operator++() {
            left_ &= left_ - 1;
            skip_empty();
        }

    private:
        void skip_empty() {
            while (left_ == 0 && ++word_ < word_count) {
                left_ = set_->words_[word_];
            }
        }

        const PointSet* set_;
        std::uint64_t left_;
        int word_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

private:
    static constexpr int word_count = (point_count + 63) / 64;
    static std::uint64_t bit(Point point) { return std::uint64_t{1} << (point & 63); }

    std::array<std::uint64_t, word_count> words_{};
};

}  // namespace noripan::omok::engine
