#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/digest.hpp"
#include "base/unicode.hpp"
#include "games/ladder/rules/game.hpp"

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
    for (const auto* labels : {&group.names, &group.results}) {
        for (const std::string& label : *labels) {
            if (auto refusal = check_label(label)) {
                return refusal;
            }
        }
    }
    return std::nullopt;
}

Move Game::deal(const State& state, Random& random, const Budget& /*limits*/) {
    if (!state.setup.group) {
        return Fill{random_fill(state.ladder.size(), random)};
    }
    // The results are shuffled as well, so that an uncovered ladder does not spoil the rest.
    const std::size_t players = state.setup.group->names.size();
    Hidden hidden{.order = shuffled_rails(players, random)};
    hidden.ladder = ladder_for(shuffled_rails(players, random), random);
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
    if (!setup.group || setup.group->names.empty()) {
        return std::nullopt;
    }
    // The same people are the same group in any order and spelling, whatever is at stake.
    std::vector<std::string> names = setup.group->names;
    for (std::string& name : names) {
        name = tidy_line(ascii_lower(without_spaces(fold_look_alikes(name))));
    }
    std::ranges::sort(names);
    return sha256(fmt::format("{}\n", fmt::join(names, "\n")));
}

Setup Game::numbered(Setup setup, int number) {
    setup.group.value().draw_number = number;
    return setup;
}

}  // namespace noripan::ladder
