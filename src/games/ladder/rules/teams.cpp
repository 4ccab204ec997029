#include "games/ladder/rules/teams.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace noripan::ladder {
namespace {

Group without_balance(Group group) {
    group.conditions.values.clear();
    return group;
}

/// The people who share each value, the commonest value first.
std::vector<std::vector<int>> by_value(const Group& group) {
    const std::vector<std::string>& values = group.conditions.values;
    std::map<std::string, std::vector<int>> sharing;
    for (int person = 0; person < std::ssize(group.names); ++person) {
        sharing[values.empty() ? "" : values[person]].push_back(person);
    }
    std::vector<std::vector<int>> people;
    for (auto& [value, some] : sharing) {
        people.push_back(std::move(some));
    }
    std::ranges::stable_sort(people, std::greater(), &std::vector<int>::size);
    return people;
}

}  // namespace

TeamDraw::TeamDraw(const Group& group)
    : value_of_(group.names.size()),
      earlier_partners_(group.names.size()),
      team_of_(group.names.size()) {
    const std::vector<std::string> teams = distinct_results(group);
    places_.resize(teams.size());
    for (int place = 0; place < std::ssize(group.results); ++place) {
        places_[std::ranges::find(teams, group.results[place]) - teams.begin()].push_back(place);
    }

    std::vector<int> left_over;
    int equal_share = 0;
    for (const std::vector<int>& people : by_value(group)) {
        for (const int person : people) {
            value_of_[person] = static_cast<int>(seats_.size());
        }
        std::vector<int>& seats = seats_.emplace_back(people.size());
        std::iota(seats.begin(), seats.end(), 0);
        equal_share += static_cast<int>(people.size() / teams.size());
        left_over.push_back(static_cast<int>(people.size() % teams.size()));
    }
    std::vector<int> spare;
    for (const std::vector<int>& places : places_) {
        spare.push_back(static_cast<int>(places.size()) - equal_share);
    }
    spare_.emplace(std::move(left_over), std::move(spare));

    const auto place_in_order = [&](int person) {
        const auto place = std::ranges::find(seating_order_, person) - seating_order_.begin();
        if (place == std::ssize(seating_order_)) {
            seating_order_.push_back(person);
        }
        return place;
    };
    for (const auto& [one, other] : group.conditions.apart) {
        const auto first = place_in_order(one);
        const bool in_order = first < place_in_order(other);
        earlier_partners_[in_order ? other : one].push_back(in_order ? one : other);
    }
    for (int person = 0; person < std::ssize(group.names); ++person) {
        place_in_order(person);
    }
}

bool TeamDraw::try_to_seat(Random& random, Budget& budget) {
    // Each choice of who gets one more stands for equally many outcomes, so this is uniform.
    const std::vector<std::vector<int>>& one_more = spare_->draw(random, budget);
    const auto teams = static_cast<int>(places_.size());
    std::vector<int> seated(seats_.size());
    for (const int person : seating_order_) {
        budget.spend(1);
        const int value = value_of_[person];
        std::vector<int>& seats = seats_[value];
        const int next = seated[value]++;
        std::swap(seats[next], seats[next + random.below(static_cast<int>(seats.size()) - next)]);
        const int shared = static_cast<int>(seats.size()) / teams * teams;
        const int seat = seats[next];
        const int team = team_of_[person] =
            seat < shared ? seat % teams : one_more[value][seat - shared];
        if (std::ranges::any_of(earlier_partners_[person],
                                [&](int partner) { return team_of_[partner] == team; })) {
            return false;
        }
    }
    return true;
}

std::optional<std::vector<int>> TeamDraw::draw(Random& random, Budget& budget) {
    can_balance_ = can_balance_ || spare_->count(budget);
    while (can_balance_ && !budget.used_up()) {
        if (!try_to_seat(random, budget)) {
            continue;
        }
        std::vector<std::vector<int>> free_places = places_;
        for (std::vector<int>& places : free_places) {
            random.shuffle(places);
        }
        std::vector<int> place_of;
        for (const int team : team_of_) {
            place_of.push_back(free_places[team].back());
            free_places[team].pop_back();
        }
        return place_of;
    }
    return std::nullopt;
}

TeamSearch::TeamSearch(const Group& group)
    : wanted_(group),
      unbalanced_(without_balance(group)),
      has_balance_(!group.conditions.values.empty()) {}

std::optional<TeamSearch::Verdict> TeamSearch::go_on() {
    constexpr int calls = 20;
    Budget budget(team_search_steps / calls);
    if (++calls_ < calls) {
        return wanted_.draw(random_, budget) ? std::optional(Verdict::possible) : std::nullopt;
    }
    if (!wanted_.can_balance()) {
        return Verdict::loosen_balance;
    }
    return has_balance_ && unbalanced_.draw(random_, budget) ? Verdict::loosen_either
                                                             : Verdict::loosen_pairs;
}

TeamSearch::Verdict TeamSearch::finish() {
    for (;;) {
        if (const auto verdict = go_on()) {
            return *verdict;
        }
    }
}

}  // namespace noripan::ladder
