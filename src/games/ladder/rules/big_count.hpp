#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"

namespace noripan::ladder {

/// A whole number up to 100!, since rounding would make some teams likelier than others.
class BigCount {
public:
    BigCount() = default;
    explicit BigCount(std::uint32_t value) : digits_{value}, size_(value > 0 ? 1 : 0) {}

    bool is_zero() const { return size_ == 0; }
    bool operator<(const BigCount& other) const;
    void add_product(const BigCount& one, const BigCount& other);
    /// Uniform over the numbers below this one, which is not zero.
    BigCount random_below(Random& random) const;

private:
    void trim();

    /// In base 2^32, the lowest first. 100! takes 17 of them.
    std::array<std::uint32_t, 18> digits_{};
    int size_ = 0;
};

}  // namespace noripan::ladder
