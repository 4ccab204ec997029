#include "games/ladder/rules/big_count.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace noripan::ladder {

bool BigCount::operator<(const BigCount& other) const {
    return std::lexicographical_compare(digits_.rbegin(), digits_.rend(), other.digits_.rbegin(),
                                        other.digits_.rend());
}

void BigCount::add_product(const BigCount& one, const BigCount& other) {
    for (int i = 0; i < one.size_; ++i) {
        std::uint64_t carry = 0;
        for (int j = 0; j < other.size_ || carry > 0; ++j) {
            assert(i + j < std::ssize(digits_));
            carry += std::uint64_t{one.digits_[i]} * other.digits_[j] + digits_[i + j];
            digits_[i + j] = static_cast<std::uint32_t>(carry);
            carry >>= 32;
            size_ = std::max(size_, i + j + 1);
        }
    }
    trim();
}

BigCount BigCount::random_below(Random& random) const {
    assert(!is_zero());
    const auto half = [&] { return static_cast<std::uint32_t>(random.below(1 << 16)); };
    BigCount drawn;
    do {
        drawn.size_ = size_;
        std::generate_n(drawn.digits_.begin(), size_, [&] {
            const std::uint32_t high = half();
            return high << 16 | half();
        });
        drawn.digits_[size_ - 1] >>= std::countl_zero(digits_[size_ - 1]);
    } while (!(drawn < *this));
    drawn.trim();
    return drawn;
}

void BigCount::trim() {
    while (size_ > 0 && digits_[size_ - 1] == 0) {
        --size_;
    }
}

}  // namespace noripan::ladder
