#include <algorithm>
#include <functional>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/digest.hpp"
#include "base/unicode.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/rules/teams.hpp"

namespace noripan::ladder {
namespace {

constexpr int salt_digits = 32;

std::vector<int> shuffled_rails(std::size_t count, Random& random) {
    std::vector<int> rails(count);
    std::iota(rails.begin(), rails.end(), 0);
    random.shuffle(rails);
    return rails;
}

std::optional<Refusal> check_label(const std::string& label) {
    const auto length = static_cast<int>(to_code_points(label).size());
    if (length > longest_label) {
        return Refusal{
            .reason = Refusal::Reason::long_label, .found = length, .label = excerpt(label)};
    }
    if (label.empty() || label != tidy_line(label)) {
        return Refusal{.reason = Refusal::Reason::bad_label, .label = excerpt(label)};
    }
    return std::nullopt;
}

std::optional<Refusal> check_conditions(const Group& group) {
    const Conditions& wanted = group.conditions;
    if (wanted.pairs_apart > max_pairs_apart) {
        return Refusal{Refusal::Reason::too_many_pairs, wanted.pairs_apart};
    }
    const auto is_name = [&](int place) { return place >= 0 && place < std::ssize(group.names); };
    const auto is_pair = [&](std::pair<int, int> pair) {
        return is_name(pair.first) && is_name(pair.second) && pair.first != pair.second;
    };
    const std::vector<int>& last = wanted.last_turns;
    const bool sound =
        std::ranges::all_of(wanted.apart, is_pair) &&
        (wanted.values.empty() || wanted.values.size() == group.names.size()) &&
        (wanted.last_teams.empty() || wanted.last_teams.size() == group.names.size()) &&
        std::ranges::all_of(last, is_name) &&
        std::ranges::adjacent_find(last, std::greater_equal()) == last.end() &&
        (last.empty() || (std::ssize(last) <= number_picked(group) && !wanted.shape_teams()));
    return sound ? std::nullopt : std::optional(Refusal{Refusal::Reason::bad_conditions});
}

/// The place among the results for each name, in a draw whose conditions rule some out.
std::vector<int> places_that_fit(const Group& group, Random& random, const Budget& limits) {
    const Conditions& wanted = group.conditions;
    if (!wanted.last_turns.empty()) {
        std::vector<int> places = shuffled_rails(group.names.size(), random);
        for (int place = 0; const int name : wanted.last_turns) {
            std::swap(places[name], *std::ranges::find(places, place++));
        }
        return places;
    }
    if (wanted.values.empty() != wanted.balanced_on.empty() ||
        wanted.last_teams.empty() == wanted.old_pairs.has_value() ||
        std::ssize(wanted.apart) != wanted.pairs_apart) {
        throw std::runtime_error("a saved draw does not hold its conditions");
    }
    // Far more than the search had, which may have been lucky.
    Budget budget = limits.with_steps(20 * team_search_steps);
    auto places = TeamDraw(group).draw(random, budget);
    if (!places) {
        throw std::runtime_error("no teams meet the conditions");
    }
    return std::move(*places);
}

std::vector<int> draw_ends(const Group& group, const std::vector<int>& order, Random& random,
                           const Budget& limits) {
    if (!group.conditions.fix_paths()) {
        return shuffled_rails(order.size(), random);
    }
    std::vector<int> ends;
    for (const int place : places_that_fit(group, random, limits)) {
        ends.push_back(static_cast<int>(std::ranges::find(order, place) - order.begin()));
    }
    return ends;
}

}  // namespace

std::optional<Refusal> check_group(const Group& group) {
    const auto names = static_cast<int>(group.names.size());
    if (names < min_players || names > max_players) {
        return Refusal{Refusal::Reason::player_count, names};
    }
    if (std::ssize(group.results) != names) {
        return Refusal{Refusal::Reason::result_count, static_cast<int>(group.results.size()),
                       names};
    }
    for (const auto* labels : {&group.names, &group.results, &group.conditions.kept_turns}) {
        for (const std::string& label : *labels) {
            if (auto refusal = check_label(label)) {
                return refusal;
            }
        }
    }
    for (const std::string* label : {&group.occasion.title, &group.occasion.group_name,
                                     &group.conditions.balanced_on, &group.conditions.rota}) {
        if (auto refusal = label->empty() ? std::nullopt : check_label(*label)) {
            return refusal;
        }
    }
    return check_conditions(group);
}

Move Game::deal(const State& state, Random& random, const Budget& limits) {
    if (!state.setup.group) {
        return Fill{random_fill(state.ladder.size(), random)};
    }
    // The results are shuffled as well, so that an uncovered ladder does not spoil the rest.
    const std::size_t players = state.setup.group->names.size();
    Hidden hidden{.order = shuffled_rails(players, random)};
    hidden.ladder = ladder_for(draw_ends(*state.setup.group, hidden.order, random, limits), random);
    while (hidden.salt.size() < salt_digits) {
        hidden.salt += random.pick(hex_digits);
    }
    return hidden;
}

std::string seal_of(const Setup& setup, const Hidden& hidden) {
    return sha256(fmt::format("{}\n{}\n", Game::write_setup(setup), Game::write_move(hidden)));
}

const std::string& result_under(const State& state, int rail) {
    return state.setup.group.value().results[state.hidden.value().order[rail]];
}

std::vector<Cell> own_rungs(const Ladder& ladder) {
    std::vector<Cell> gaps;
    for (const Cell gap : AllCells({ladder.size().width, own_rows})) {
        if (ladder[gap] != Rung::none) {
            gaps.push_back(gap);
        }
    }
    return gaps;
}

std::optional<std::string> Game::people_of(const Setup& setup) {
    // Nothing is left to chance if those who are sure to be picked fill every place.
    if (!setup.group || setup.group->names.empty() ||
        (!setup.group->conditions.last_turns.empty() &&
         std::ssize(setup.group->conditions.last_turns) == number_picked(*setup.group))) {
        return std::nullopt;
    }
    // The same people are the same group in any order and spelling.
    std::vector<std::string> names = setup.group->names;
    for (std::string& name : names) {
        name = tidy_line(ascii_lower(without_spaces(fold_look_alikes(name))));
    }
    std::ranges::sort(names);
    constexpr Names<DrawKind, 4> kinds{{"pick", "teams", "order", "other"}};
    return fmt::format("{}/{}", sha256(fmt::format("{}\n", fmt::join(names, "\n"))),
                       kinds[kind_of(*setup.group)]);
}

}  // namespace noripan::ladder
