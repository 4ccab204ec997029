#include "games/ladder/rules/spare_seats.hpp"

#include <algorithm>

#include "games/ladder/rules/ladder.hpp"

namespace noripan::ladder {
namespace {

const BigCount& binomial(int all, int chosen) {
    static const auto triangle = [] {
        std::vector<std::vector<BigCount>> rows;
        for (int n = 0; n <= max_players; ++n) {
            std::vector<BigCount> row(n + 1, BigCount(1));
            for (int k = 1; k < n; ++k) {
                row[k] = rows.back()[k - 1];
                row[k].add_product(rows.back()[k], BigCount(1));
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }();
    return triangle[all][chosen];
}

}  // namespace

SpareSeats::SpareSeats(std::vector<int> left_over, std::vector<int> spare)
    : left_over_(std::move(left_over)),
      spare_(std::move(spare)),
      teams_with_(std::max(std::ranges::max(spare_), 0) + 1, 0),
      counted_(left_over_.size()),
      drawn_(left_over_.size()) {
    for (const int seats : spare_) {
        ++teams_with_[std::max(seats, 0)];
    }
}

bool SpareSeats::count(Budget& budget) {
    return std::ranges::min(spare_) >= 0 && !ways_from(0, budget).is_zero();
}

const BigCount& SpareSeats::ways_from(std::size_t value, Budget& budget) {
    static const BigCount none;
    static const BigCount one(1);
    // A team takes at most one of each value.
    if (teams_with_.find_last_not_of('\0') > left_over_.size() - value) {
        return none;
    }
    if (value == left_over_.size()) {
        return one;
    }
    budget.spend(1);
    if (const auto found = counted_[value].find(teams_with_); found != counted_[value].end()) {
        return found->second;
    }
    if (budget.used_up()) {
        return none;
    }
    const BigCount ways = ways_within(value, 1, left_over_[value], budget);
    return budget.used_up() ? none : counted_[value].emplace(teams_with_, ways).first->second;
}

BigCount SpareSeats::ways_within(std::size_t value, std::size_t seats, int people, Budget& budget) {
    if (people == 0) {
        return ways_from(value + 1, budget);
    }
    BigCount sum;
    seats = teams_with_.find_first_not_of('\0', seats);
    if (seats == std::string::npos) {
        return sum;
    }
    int roomier = 0;
    for (const char teams : std::string_view(teams_with_).substr(seats + 1)) {
        roomier += teams;
    }
    for (int taken = std::max(people - roomier, 0);
         taken <= std::min<int>(people, teams_with_[seats]); ++taken) {
        add_ways(sum, value, seats, people, taken, budget);
    }
    return sum;
}

void SpareSeats::add_ways(BigCount& sum, std::size_t value, std::size_t seats, int people,
                          int taken, Budget& budget) {
    const BigCount& choices = binomial(teams_with_[seats], taken);
    take_seats(seats, taken);
    sum.add_product(choices, ways_within(value, seats + 1, people - taken, budget));
    take_seats(seats, -taken);
}

void SpareSeats::take_seats(std::size_t seats, int teams) {
    teams_with_[seats] = static_cast<char>(teams_with_[seats] - teams);
    teams_with_[seats - 1] = static_cast<char>(teams_with_[seats - 1] + teams);
}

const std::vector<std::vector<int>>& SpareSeats::draw(Random& random, Budget& budget) {
    const std::string at_start = teams_with_;
    std::vector<int> spare = spare_;
    std::vector<int> candidates;
    for (std::size_t value = 0; value < left_over_.size(); ++value) {
        drawn_[value].clear();
        int people = left_over_[value];
        for (std::size_t seats = 1; people > 0; ++seats) {
            seats = teams_with_.find_first_not_of('\0', seats);
            const BigCount ticket = ways_within(value, seats, people, budget).random_below(random);
            int taken = -1;
            for (BigCount sum; !(ticket < sum);) {
                add_ways(sum, value, seats, people, ++taken, budget);
            }
            candidates.clear();
            for (int team = 0; team < std::ssize(spare); ++team) {
                if (spare[team] == static_cast<int>(seats)) {
                    candidates.push_back(team);
                }
            }
            random.shuffle(candidates);
            for (const int team : std::span(candidates).first(taken)) {
                --spare[team];
                drawn_[value].push_back(team);
            }
            take_seats(seats, taken);
            people -= taken;
        }
    }
    teams_with_ = at_start;
    return drawn_;
}

}  // namespace noripan::ladder
