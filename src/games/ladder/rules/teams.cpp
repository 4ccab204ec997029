#include "games/ladder/rules/teams.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace noripan::ladder {
namespace {

Group without_balance(Group group) {
    group.conditions.values.clear();
    group.conditions.last_teams.clear();
    group.conditions.old_pairs.reset();
    return group;
}

/// The people who share each value, the commonest value first.
std::vector<std::vector<int>> by_value(const std::vector<std::string>& values, std::size_t count) {
    std::map<std::string, std::vector<int>> sharing;
    for (int person = 0; person < static_cast<int>(count); ++person) {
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

int fewest_pairs(const std::vector<std::string>& values, std::size_t teams) {
    std::size_t pairs = 0;
    for (const std::vector<int>& people : by_value(values, values.size())) {
        // Dealt round the teams, each meets those who came a whole round before.
        for (std::size_t dealt = 0; dealt < people.size(); ++dealt) {
            pairs += dealt / teams;
        }
    }
    return static_cast<int>(pairs);
}

Seating::Seating(const Group& group, const std::vector<std::string>& spread,
                 const std::vector<std::string>& counted)
    : value_of_(group.names.size()),
      earlier_partners_(group.names.size()),
      team_of_(group.names.size()),
      counted_value_of_(counted.size()) {
    const std::vector<std::string> teams = distinct_results(group);
    places_.resize(teams.size());
    for (int place = 0; place < std::ssize(group.results); ++place) {
        places_[std::ranges::find(teams, group.results[place]) - teams.begin()].push_back(place);
    }

    fewest_ = fewest_pairs(counted, teams.size());
    for (const std::vector<int>& people : by_value(counted, counted.size())) {
        for (const int person : people) {
            counted_value_of_[person] = static_cast<int>(even_share_.size());
        }
        even_share_.push_back(static_cast<int>((people.size() + teams.size() - 1) / teams.size()));
    }

    std::vector<int> left_over;
    int equal_share = 0;
    for (const std::vector<int>& people : by_value(spread, group.names.size())) {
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

std::optional<int> Seating::try_to_seat(int most_pairs, Random& random, Budget& budget) {
    // Each choice of who gets one more stands for equally many outcomes, so this is uniform.
    const std::vector<std::vector<int>>& one_more = spare_->draw(random, budget);
    const auto teams = static_cast<int>(places_.size());
    std::vector<int> seated(seats_.size());
    std::vector<int> alike(even_share_.size() * places_.size());
    int pairs = 0;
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
            return std::nullopt;
        }
        if (!counted_value_of_.empty()) {
            const int kind = counted_value_of_[person];
            int& in_team = alike[kind * teams + team];
            pairs += in_team++;
            if (pairs > most_pairs || (most_pairs == fewest_ && in_team > even_share_[kind])) {
                return std::nullopt;
            }
        }
    }
    return pairs;
}

std::vector<int> Seating::places(Random& random) const {
    std::vector<std::vector<int>> free_places = places_;
    for (std::vector<int>& of_team : free_places) {
        random.shuffle(of_team);
    }
    std::vector<int> place_of;
    for (const int team : team_of_) {
        place_of.push_back(free_places[team].back());
        free_places[team].pop_back();
    }
    return place_of;
}

TeamDraw::TeamDraw(const Group& group)
    : most_old_pairs_(group.conditions.old_pairs.value_or(0)),
      balanced_(group, group.conditions.values, group.conditions.last_teams) {
    if (group.conditions.old_pairs == balanced_.fewest()) {
        parted_.emplace(group, group.conditions.last_teams, group.conditions.values);
    }
}

std::optional<std::vector<int>> TeamDraw::draw(Random& random, Budget& budget) {
    for (int tries = 0; balanced_.prepare(budget) && !budget.used_up(); ++tries) {
        // It may take long to get ready, and must then leave the other its time.
        if (constexpr int steps = 50'000; parted_ && !parted_->is_ready() && tries % 2000 == 0) {
            Budget share = budget.with_steps(steps);
            budget.spend(parted_->prepare(share) ? 0 : steps);
        }
        if (balanced_.try_to_seat(most_old_pairs_, random, budget)) {
            return balanced_.places(random);
        }
        if (parted_ && parted_->is_ready() &&
            parted_->try_to_seat(parted_->fewest(), random, budget)) {
            return parted_->places(random);
        }
    }
    return std::nullopt;
}

TeamSearch::TeamSearch(const Group& group)
    : old_pairs_(group.conditions.old_pairs),
      unlimited_(group, group.conditions.values, group.conditions.last_teams),
      wanted_(group),
      unbalanced_(without_balance(group)),
      has_balance_(!group.conditions.values.empty()) {}

bool TeamSearch::settle_for_more(Budget& budget, bool is_last_look) {
    while (unlimited_.prepare(budget) && !budget.used_up()) {
        if (const auto pairs =
                unlimited_.try_to_seat(std::numeric_limits<int>::max(), random_, budget)) {
            fewest_seen_ = std::min(*pairs, fewest_seen_.value_or(*pairs));
        }
    }
    if (!is_last_look || !fewest_seen_) {
        return false;
    }
    old_pairs_ = fewest_seen_;
    return true;
}

std::optional<TeamSearch::Verdict> TeamSearch::go_on() {
    constexpr int calls = 20;
    Budget budget(team_search_steps / calls);
    if (++calls_ < calls) {
        return wanted_.draw(random_, budget) ? std::optional(Verdict::possible) : std::nullopt;
    }
    if (constexpr int more_calls = 10; old_pairs_ && calls_ <= calls + more_calls) {
        return settle_for_more(budget, calls_ == calls + more_calls)
                   ? std::optional(Verdict::possible)
                   : std::nullopt;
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
