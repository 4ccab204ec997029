#pragma once

#include <string>

#include "base/parse.hpp"
#include "games/baseball/rules/score.hpp"

namespace noripan::baseball {

inline constexpr int min_digits = 3;
inline constexpr int max_digits = 5;

/// Where a 0 may stand.
enum class Zero { anywhere, not_first, never };
inline constexpr Names<Zero, 3> zero_names{{"any-zero", "no-leading-zero", "no-zero"}};

/// Which rows of distinct digits can be a secret.
struct Secrets {
    int digits = 3;
    Zero zero = Zero::anywhere;

    bool operator==(const Secrets&) const = default;
    bool allows(int digit, int place) const {
        return digit != 0 || zero == Zero::anywhere || (zero == Zero::not_first && place > 0);
    }
};

struct Try {
    std::string guess;
    Score score;

    bool operator==(const Try&) const = default;
};

}  // namespace noripan::baseball
