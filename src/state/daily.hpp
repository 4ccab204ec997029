#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/date.hpp"
#include "state/records.hpp"

namespace noripan {

inline constexpr std::string_view daily_prefix = "daily ";

/// Such as "daily 2026-03-01 baseball four". It names the kind of game, so that playing one tells
/// nothing about another.
std::string daily_seed(Day day, std::string_view game, std::string_view preset);

/// None for a seed that is no daily one.
std::optional<Day> day_of(const Seed& seed);

inline bool is_daily(const Seed& seed) {
    return seed && seed->starts_with(daily_prefix);
}

/// The name of the game's challenge that has this seed on some day. Empty if none has.
std::string_view challenge_of(const Seed& seed, const AnyGame* game);

/// Challenges have records of their own, unless they are named after a preset.
std::string_view record_category(const Table& table);
Sentence challenge_label(const Table& table);

/// The moves that a challenge comes with cannot be taken back.
bool can_undo(const Table& table);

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
