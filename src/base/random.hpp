#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

namespace noripan {

/// The text that a player chose to make a game repeatable. Without one, chance is secure.
using Seed = std::optional<std::string>;

/// A ChaCha20 stream of random numbers. A seed gives the same numbers on every machine, which the
/// standard library's distributions and std::shuffle do not promise.
class Random {
public:
    /// Keyed by the seed's hash, or by the operating system's secure source if there is none.
    /// One seed has many independent streams.
    explicit Random(const Seed& seed, std::uint32_t stream = 0);

    /// Uniform over 0 to `limit` - 1.
    int below(int limit);

    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint32_t next_word();

    std::array<unsigned char, 32> key_{};
    std::array<unsigned char, 8> nonce_{};
    std::array<unsigned char, 64> block_{};
    std::uint64_t next_block_ = 0;
    std::size_t used_ = block_.size();
};

}  // namespace noripan
