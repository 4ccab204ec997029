#include "state/daily.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace noripan {
namespace {

template <class Test>
bool any_result_of(const DailyResults& results, Day day, const Test& test) {
    const std::string start = fmt::format("{}{} ", daily_prefix, to_text(day));
    for (auto one = results.lower_bound(start);
         one != results.end() && one->first.starts_with(start); ++one) {
        if (one->second.ending != Ending::abandoned && test(one->second)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string daily_seed(Day day, std::string_view game, std::string_view preset) {
    return fmt::format("{}{} {} {}", daily_prefix, to_text(day), game, preset);
}

std::optional<Day> day_of(const Seed& seed) {
    if (!seed || !is_daily(seed)) {
        return std::nullopt;
    }
    std::string_view rest = std::string_view(*seed).substr(daily_prefix.size());
    return parse_day(take_word(rest));
}

std::string_view challenge_of(const Seed& seed, const AnyGame* game) {
    const auto day = day_of(seed);
    const auto found = std::ranges::find_if(game->challenges, [&](std::string_view name) {
        return day && seed == daily_seed(*day, game->id, name);
    });
    return found != game->challenges.end() ? *found : "";
}

std::string_view record_category(const Table& table) {
    const std::string_view challenge = challenge_of(table.info.seed, table.game());
    return challenge.empty() ? table.match->terms.category : challenge;
}

Sentence challenge_label(const Table& table) {
    const std::string_view name = record_category(table);
    return name == table.game()->challenges.back() ? Sentence(text::daily)
                                                   : table.game()->category_label(name);
}

bool can_undo(const Table& table) {
    return table.is_own() && table.match->can_undo() &&
           (table.role != Role::challenge ||
            table.match->moves_by(Turn::person) >
                std::ssize(table.game()->challenge(record_category(table)).moves));
}

DayMark mark_of(const DailyResults& results, Day day) {
    if (any_result_of(results, day, [](const DailyResult& one) {
            return one.ending == Ending::won && !one.assisted;
        })) {
        return DayMark::solved;
    }
    return any_result_of(results, day, [](const DailyResult&) { return true; }) ? DayMark::played
                                                                                : DayMark::none;
}

int day_streak(const DailyResults& results, Day today) {
    constexpr std::chrono::days one_day{1};
    const auto counts = [&](Day day) {
        return any_result_of(
            results, day, [&](const DailyResult& one) { return one.played_on <= day + one_day; });
    };
    int streak = 0;
    for (Day day = counts(today) ? today : today - one_day; counts(day); day -= one_day) {
        ++streak;
    }
    return streak;
}

}  // namespace noripan
