#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/budget.hpp"
#include "games/ladder/rules/big_count.hpp"

namespace noripan::ladder {

/// Once each value of a balanced column has been shared out equally, some people of each are left
/// over. They must go to different teams, and fill the seats that are spare. This counts the ways
/// to choose those teams, and draws one of them uniformly.
class SpareSeats {
public:
    /// How many are left over of each value, and how many seats each team has spare.
    SpareSeats(std::vector<int> left_over, std::vector<int> spare);

    /// False if there is no way, or the budget ran out. Another call goes on from there.
    bool count(Budget& budget);
    /// For each value, the teams that get one more. `count` must have succeeded.
    const std::vector<std::vector<int>>& draw(Random& random, Budget& budget);

private:
    /// The ways to seat this value and those after it.
    const BigCount& ways_from(std::size_t value, Budget& budget);
    /// The same with `people` of it still to seat, in teams with at least `seats` spare.
    BigCount ways_within(std::size_t value, std::size_t seats, int people, Budget& budget);
    /// Adds the ways in which exactly `taken` of them go to teams with exactly so many.
    void add_ways(BigCount& sum, std::size_t value, std::size_t seats, int people, int taken,
                  Budget& budget);
    void take_seats(std::size_t seats, int teams);

    std::vector<int> left_over_;
    std::vector<int> spare_;
    /// How many teams have each number of seats spare, which is all that the count depends on.
    std::string teams_with_;
    std::vector<std::unordered_map<std::string, BigCount>> counted_;
    std::vector<std::vector<int>> drawn_;
};

}  // namespace noripan::ladder
