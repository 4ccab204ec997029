#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "core/digest.hpp"
#include "core/unicode.hpp"
#include "games/ladder/game.hpp"

namespace noripan::ladder {
namespace {

constexpr int salt_digits = 32;
constexpr std::string_view recent_draws = "ladder/recent-draws";
constexpr std::chrono::minutes redraw_time{10};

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

/// The same people are the same group in any order and spelling, whatever is at stake.
std::string fingerprint(std::vector<std::string> names) {
    for (std::string& name : names) {
        std::u32string letters =
            to_code_points(ascii_lower(without_spaces(fold_look_alikes(name))));
        std::erase(letters, U'\u3164');  // The Hangul filler, which is invisible.
        name = to_utf8(letters);
    }
    std::ranges::sort(names);
    std::string all;
    for (const std::string& name : names) {
        all += name + '\n';
    }
    return sha256(all);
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

Move Game::deal(const State& state, Random& random) {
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

int number_draws(const Group& group, int count, Shelf& shelf, CalendarTime now) {
    // A line for each group: its fingerprint, the minute and second of its last draw, and that
    // draw's number.
    // Seconds alone would outgrow an int in 2038.
    const std::string own = fingerprint(group.names);
    const std::string before = shelved(shelf, recent_draws);
    const auto seconds = now.time_since_epoch().count();
    std::string kept;
    std::int64_t last_number = 0;
    for (std::string_view rest = before; !rest.empty();) {
        const std::string_view line = take_until(rest, '\n');
        std::string_view words = line;
        const bool is_own = take_word(words) == own;
        const std::int64_t minute = parse_count(take_word(words)).value_or(0);
        const std::chrono::seconds age(seconds - minute * 60 -
                                       parse_count(take_word(words)).value_or(0));
        if (abs(age) > redraw_time) {
            continue;
        }
        if (is_own) {
            last_number = std::min(parse_count(words).value_or(0), 1'000'000'000);
        } else {
            kept += fmt::format("{}\n", line);
        }
    }
    shelf[std::string(recent_draws)] =
        kept + fmt::format("{} {} {} {}\n", own, seconds / 60, seconds % 60, last_number + count);
    return static_cast<int>(last_number) + 1;
}

void Game::remember(Setup& setup, Shelf& shelf, CalendarTime now) {
    if (setup.group && !setup.group->names.empty()) {
        setup.group->draw_number = number_draws(*setup.group, 1, shelf, now);
    }
}

}  // namespace noripan::ladder
