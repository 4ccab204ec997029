#include "games/ladder/rules/teams.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "contract/match.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/rules/history.hpp"
#include "support/check.hpp"

namespace noripan::test::ladder_teams {
namespace {

using namespace ladder;

/// Each person's result.
using Seating = std::vector<std::string>;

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

bool meets_conditions(const Group& group, const Seating& seating) {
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
Seating dealt_seating(const State& state, Random& random) {
    const auto hidden = std::get<Hidden>(Game::deal(state, random));
    Seating seating;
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
          class_of("aaaaaa", "AAABBB", {{0, 1}, {1, 2}})}) {
        std::map<Seating, int> counts;
        Seating seating = group.results;
        do {
            if (meets_conditions(group, seating)) {
                counts[seating] = 0;
            }
        } while (std::ranges::next_permutation(seating).found);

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

TEST_CASE("by turns everyone is picked once in each round") {
    std::vector<PastDraw> draws;
    for (int round = 0; round < 2; ++round) {
        std::vector<std::string> picked;
        while (picked.size() < 4) {
            Group group = by_turns({.names = {"a", "b", "c", "d"}, .occasion = {.group_name = "g"}},
                                   1, draws);
            group.results.assign(group.names.size(), "Safe");
            group.results.front() = "Pays!";
            Match<Game> match = *Match<Game>::start({group});
            match.deal(std::to_string(draws.size()));
            match.play(Trace{});
            draws.push_back(Game::for_history(match.setup(), match.visible()).value().draw);
            picked.push_back(draws.back().picked.at(0));
        }
        std::ranges::sort(picked);
        CHECK(picked == std::vector<std::string>{"a", "b", "c", "d"});
    }
}

}  // namespace noripan::test::ladder_teams
