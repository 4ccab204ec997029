#pragma once

#include <string>
#include <vector>

#include "games/ladder/saved_groups.hpp"

// Number Baseball by brute force. It shares no code with the game's solver.

namespace noripan::test {

struct PlainTry {
    std::string guess;
    int strikes = 0;
    int balls = 0;
};

std::vector<std::string> plainly_fitting(const std::vector<PlainTry>& tries);

/// Whether the secret can be found with so many scores in mind at a time, and notes on which digits
/// are in and which each place may have.
bool is_found_by_groups_of(int scores, const std::vector<PlainTry>& tries);

}  // namespace noripan::test
