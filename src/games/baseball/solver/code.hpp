#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "games/baseball/rules/secrets.hpp"

namespace noripan::baseball {

/// A row of distinct digits, packed for the search's inner loop.
struct Code {
    /// Four bits for each place, the first place highest.
    std::uint32_t places = 0;
    /// A bit for each digit that it has.
    std::uint32_t digits = 0;

    bool operator==(const Code&) const = default;
    Code followed_by(int digit) const { return {places << 4 | digit, digits | 1U << digit}; }
    int digit_at(int place, int length) const {
        return static_cast<int>(places >> 4 * (length - 1 - place) & 0xF);
    }
};

Code to_code(std::string_view digits);
std::string to_text(Code code, int length);

/// A score as a small number: the same for two secrets exactly if their scores are.
using Answer = int;
inline constexpr int answer_count = (max_digits + 1) * (max_digits + 1);

inline Answer answer_of(Code secret, Code guess) {
    static constexpr auto shared_digits = [] {
        std::array<std::uint8_t, 1 << 10> table{};
        for (unsigned digits = 0; digits < table.size(); ++digits) {
            table[digits] = static_cast<std::uint8_t>(std::popcount(digits) * (max_digits + 1));
        }
        return table;
    }();
    // Folds each place that differs into one bit, and adds those up by a multiplication.
    constexpr std::uint32_t lowest_bits = 0x11111;
    std::uint32_t differing = secret.places ^ guess.places;
    differing |= differing >> 1;
    differing |= differing >> 2;
    return shared_digits[secret.digits & guess.digits] +
           static_cast<int>((differing & lowest_bits) * lowest_bits >> 16 & 0xF);
}

/// The secrets that would have given these scores, in ascending order.
std::vector<Code> candidates_after(Secrets secrets, std::span<const Try> tries);

/// The candidates that each answer but the winning one leaves, in the order of the answers.
std::vector<std::vector<Code>> split_by_answer(std::span<const Code> candidates, Code guess);

/// Tells apart sets of candidates, and the same set with other numbers of tries.
std::uint64_t key_of(std::span<const Code> candidates, int tries);

}  // namespace noripan::baseball
