#pragma once

#include <cmath>

namespace noripan::mines {

/// A count with a double's precision and no limit to its size. A large board has more layouts
/// than any built-in type can hold.
class Wide {
public:
    Wide() = default;
    explicit Wide(double value) : Wide(value, 0) {}

    bool operator==(const Wide&) const = default;

    Wide operator*(Wide other) const {
        return {mantissa_ * other.mantissa_, scale_ + other.scale_};
    }
    Wide operator*(double factor) const { return {mantissa_ * factor, scale_}; }
    Wide operator+(Wide other) const {
        const Wide& large = scale_ >= other.scale_ ? *this : other;
        const Wide& small = scale_ >= other.scale_ ? other : *this;
        const int gap = large.scale_ - small.scale_;
        const double share = gap == 0 ? 1 : (gap == 1 ? 1 / unit : 0);
        return {large.mantissa_ + small.mantissa_ * share, large.scale_};
    }
    Wide& operator+=(Wide other) { return *this = *this + other; }

    /// Infinite or zero where a double cannot hold the quotient.
    double operator/(Wide other) const {
        return std::ldexp(mantissa_ / other.mantissa_, (scale_ - other.scale_) * unit_bits);
    }

private:
    static constexpr int unit_bits = 256;
    static constexpr double unit = 0x1p256;

    Wide(double mantissa, int scale) : mantissa_(mantissa), scale_(mantissa == 0 ? 0 : scale) {
        for (; mantissa_ >= unit; ++scale_) {
            mantissa_ /= unit;
        }
        for (; mantissa_ < 1 && scale_ > 0; --scale_) {
            mantissa_ *= unit;
        }
    }

    double mantissa_ = 0;
    /// The value is the mantissa times `unit` to this power.
    int scale_ = 0;
};

}  // namespace noripan::mines
