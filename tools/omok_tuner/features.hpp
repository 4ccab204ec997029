#pragma once

#include <bit>
#include <numeric>
#include <span>

#include "games/omok/solver/network/weights.hpp"

namespace noripan::omok::tuner {

using RealWeights = engine::WeightsOf<float>;

/// One layer's features of a spot, with arithmetic on all at once.
struct Features {
    /// No wider than AVX2's, or the compiler compares them one number at a time.
    using Vector [[gnu::vector_size(8 * sizeof(float))]] = float;
    static constexpr int count = engine::feature_count / 8;

    /// Two of Black's, then two of White's.
    Vector parts[count]{};  // NOLINT(*-c-arrays): a template would drop the vector's size.

    static Features each(const auto& part) {
        Features all;
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) {
            all.parts[i] = part(i);
        }
        return all;
    }
    static Features of(float for_black, float for_white) {
        return each([&](int i) { return Vector{} + (i < count / 2 ? for_black : for_white); });
    }
    static Features all(float value) { return of(value, value); }

    std::span<float, engine::features_per_side> half(Side side) {
        return std::span<float, engine::features_per_side>(
            reinterpret_cast<float*>(&parts[side == black ? 0 : count / 2]),
            engine::features_per_side);
    }
    /// Puts the mover's first, or back again.
    Features seen_by(Side mover) const {
        return mover == black ? *this : each([&](int i) { return parts[i ^ (count / 2)]; });
    }
    float sum() const {
        const Vector total = (parts[0] + parts[1]) + (parts[2] + parts[3]);
        const auto numbers = std::bit_cast<std::array<float, 8>>(total);
        return std::reduce(numbers.begin(), numbers.end());
    }

    Features operator+(const Features& b) const {
        return each([&](int i) { return parts[i] + b.parts[i]; });
    }
    Features operator*(const Features& b) const {
        return each([&](int i) { return parts[i] * b.parts[i]; });
    }
    Features operator*(float scale) const { return *this * all(scale); }
    void operator+=(const Features& b) { *this = *this + b; }

    Features at_least(const Features& b) const {
        return each([&](int i) { return parts[i] > b.parts[i] ? parts[i] : b.parts[i]; });
    }
    Features at_most(const Features& b) const {
        return each([&](int i) { return parts[i] < b.parts[i] ? parts[i] : b.parts[i]; });
    }
    /// Zero, except where `a` is at least `b`.
    Features where_reached(const Features& a, const Features& b) const {
        return each([&](int i) { return a.parts[i] >= b.parts[i] ? parts[i] : Vector{}; });
    }
};

}  // namespace noripan::omok::tuner
