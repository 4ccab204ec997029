#include "games/ladder/rules/teams.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "contract/match.hpp"
#include "games/ladder/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::test::ladder_teams {
namespace {

using namespace ladder;

/// Each person's result.
using Lot = std::vector<std::string>;

/// A letter for each person's value, and one for each result.
Group class_of(std::string_view values, std::string_view results,
               const std::vector<std::pair<int, int>>& apart) {
    Group group{.conditions = {.balanced_on = "value",
                               .pairs_apart = static_cast<int>(apart.size()),
                               .apart = apart}};
    for (std::size_t person = 0; person < values.size(); ++person) {
        group.names.push_back(std::to_string(person));
        group.results.emplace_back(1, results[person]);
        group.conditions.values.emplace_back(1, values[person]);
    }
    return group;
}

/// A letter for each person's team last time.
Group after_teams(Group group, std::string_view teams) {
    for (const char team : teams) {
        group.conditions.last_teams.emplace_back(1, team);
    }
    group.conditions.old_pairs =
        fewest_pairs(group.conditions.last_teams, distinct_results(group).size());
    TeamSearch search(group);
    REQUIRE(search.finish() == TeamSearch::Verdict::possible);
    group.conditions.old_pairs = search.old_pairs();
    return group;
}

int old_pairs_in(const Group& group, const Lot& seating) {
    const std::vector<std::string>& last = group.conditions.last_teams;
    int pairs = 0;
    for (std::size_t one = 0; one < last.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            pairs += last[one] == last[other] && seating[one] == seating[other] ? 1 : 0;
        }
    }
    return pairs;
}

bool meets_conditions(const Group& group, const Lot& seating) {
    for (const std::string& value : group.conditions.values) {
        std::map<std::string, int> counts;
        for (std::size_t person = 0; person < seating.size(); ++person) {
            counts[seating[person]] += group.conditions.values[person] == value ? 1 : 0;
        }
        const auto [least, most] =
            std::ranges::minmax_element(counts, {}, [](const auto& team) { return team.second; });
        if (most->second - least->second > 1) {
            return false;
        }
    }
    return std::ranges::none_of(group.conditions.apart, [&](const auto& pair) {
        return seating[pair.first] == seating[pair.second];
    });
}

/// By following the dealt ladder down.
Lot dealt_seating(const State& state, Random& random) {
    const auto hidden = std::get<Hidden>(Game::deal(state, random));
    Lot seating;
    for (const int end : arrivals(hidden.ladder)) {
        seating.push_back(state.setup.group->results[hidden.order[end]]);
    }
    return seating;
}

/// What a fair draw stays below 999 times in 1,000, by Wilson and Hilferty's formula.
double chi_square_limit(double freedom) {
    const double spread = 2 / (9 * freedom);
    return freedom * std::pow(1 - spread + 3.09 * std::sqrt(spread), 3);
}

}  // namespace

TEST_CASE("teams are uniform among the enumerated outcomes that meet the conditions") {
    for (const Group& group :
         {class_of("ffffmmm", "AAABBCC", {}), class_of("fffmmm", "AABBCC", {{0, 3}, {1, 3}}),
          class_of("aabbccd", "AAAABBB", {{0, 6}}),
          class_of("aabbcde", "AAABBCC", {{0, 2}, {4, 5}, {5, 6}}),
          class_of("aaaaaa", "AAABBB", {{0, 1}, {1, 2}}),
          after_teams(class_of("aaaaaa", "AABBCC", {}), "xxyyzz"),
          after_teams(class_of("ffffmmm", "AAAABBB", {}), "xxxyyyz"),
          after_teams(class_of("fmfmfmf", "AAABBCC", {{0, 3}}), "xxxyyyy"),
          after_teams(class_of("aaaa", "AABB", {{0, 2}, {0, 3}}), "xxyy")}) {
        int fewest = 100;
        std::map<Lot, int> counts;
        Lot seating = group.results;
        do {
            if (meets_conditions(group, seating)) {
                counts[seating] = 0;
                fewest = std::min(fewest, old_pairs_in(group, seating));
            }
        } while (std::ranges::next_permutation(seating).found);
        REQUIRE(group.conditions.old_pairs.value_or(0) == fewest);
        std::erase_if(counts,
                      [&](const auto& one) { return old_pairs_in(group, one.first) > fewest; });

        constexpr int expected = 150;
        const std::size_t outcomes = counts.size();
        const State state = *Game::start({group});
        Random random("teams");
        for (std::size_t draw = 0; draw < expected * outcomes; ++draw) {
            ++counts[dealt_seating(state, random)];
        }
        REQUIRE(counts.size() == outcomes);
        double chi_square = 0;
        for (const auto& [outcome, count] : counts) {
            chi_square += std::pow(count - expected, 2) / expected;
        }
        CHECK(chi_square < chi_square_limit(static_cast<double>(outcomes - 1)));
    }
}

TEST_CASE("a search says which condition is in the way") {
    using Verdict = TeamSearch::Verdict;
    CHECK(TeamSearch(class_of("ffmm", "AABB", {{0, 2}})).finish() == Verdict::possible);
    CHECK(TeamSearch(class_of("ffmm", "AABB", {{0, 1}, {1, 2}, {0, 2}})).finish() ==
          Verdict::loosen_pairs);
    CHECK(TeamSearch(class_of("ffmm", "AABB", {{0, 2}, {0, 3}})).finish() ==
          Verdict::loosen_either);
}

TEST_CASE("conditions allow no swap and no rung") {
    Match<Game> match = *Match<Game>::start({class_of("ffmm", "AABB", {})});
    match.deal("teams");
    for (const Move& move : {Move{Swap{0, 2}}, Move{SetRung{{0, 0}, Rung::level}}}) {
        State state = match.state();
        CHECK(Game::apply(state, move).value().reason == Refusal::Reason::paths_are_fixed);
    }
}

TEST_CASE("a balanced class of any usual shape gets the fewest old teammates that there can be") {
    Random random("shapes");
    for (const int people : {27, 40}) {
        for (int teams = 2; teams <= people / 2; ++teams) {
            std::string sexes;
            std::string results;
            for (int person = 0; person < people; ++person) {
                sexes += person % 7 < 4 ? 'f' : 'm';
                results += static_cast<char>('A' + person % teams);
            }
            const Group first = class_of(sexes, results, {});
            std::string last;
            for (const std::string& team : dealt_seating(*Game::start({first}), random)) {
                last += team;
            }
            const Group next = after_teams(first, last);
            const Lot seating = dealt_seating(*Game::start({next}), random);
            CHECK(meets_conditions(next, seating));
            CHECK(old_pairs_in(next, seating) == fewest_pairs(next.conditions.last_teams, teams));
        }
    }
}

}  // namespace noripan::test::ladder_teams
