#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace noripan::tournament {

struct PossiblePair {
    int one = 0;
    int other = 0;
    std::int64_t worth = 0;
};

/// The pairs, with nobody in two of them, that are worth most together. People count from 0.
std::vector<std::pair<int, int>> best_matching(int people,
                                               const std::vector<PossiblePair>& possible);

}  // namespace noripan::tournament
