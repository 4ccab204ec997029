#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

#include "base/date.hpp"
#include "state/records.hpp"
#include "state/table.hpp"

namespace noripan {

inline constexpr std::string_view daily_prefix = "daily ";

/// Such as "daily 2026-03-01 mines expert". It names the preset so that playing one tells nothing
/// about another.
std::string daily_seed(Day day, std::string_view game, std::string_view preset);

/// Of a game that has a challenge.
std::string challenge_seed(Day day, GameChoice game);

/// None for a seed that is no daily one.
std::optional<Day> day_of(const Seed& seed);

inline bool is_daily(const Seed& seed) {
    return seed && seed->starts_with(daily_prefix);
}

bool is_challenge(const Seed& seed, GameChoice game);

/// Challenges have records of their own, unless they are named after a preset.
template <Playable G>
std::string_view record_category(const Table<G>& table) {
    if constexpr (G::has.challenge) {
        if (is_challenge(table.info.seed, G{})) {
            return G::challenge_name;
        }
    }
    return category_of<G>(table.match.setup());
}

/// The moves that a challenge comes with cannot be taken back.
template <Playable G>
bool can_undo(const Table<G>& table) {
    std::ptrdiff_t given = 0;
    if constexpr (G::has.challenge) {
        given = is_challenge(table.info.seed, G{}) ? std::ssize(G::challenge().moves) : 0;
    }
    return table.match.can_undo() &&
           (given == 0 ||
            std::ranges::count(table.match.played(), Turn::person, &Step<G>::by) > given);
}

/// How the first attempt at a daily game went.
struct DailyResult {
    Ending ending = Ending::abandoned;
    bool assisted = false;
    std::optional<std::int64_t> score;
    Day played_on;
};

/// By seed.
using DailyResults = std::map<std::string, DailyResult, std::less<>>;

enum class DayMark { none, played, solved };

/// The best that any of the day's games came to.
DayMark mark_of(const DailyResults& results, Day day);

/// The days in a row, up to today or yesterday, that had a game of theirs played to its end by the
/// end of the next.
int day_streak(const DailyResults& results, Day today);

}  // namespace noripan
