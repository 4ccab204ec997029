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

std::string challenge_seed(Day day, GameChoice game) {
    const auto name = []<class G>(G) -> std::string_view {
        if constexpr (G::has.challenge) {
            return G::challenge_name;
        }
        return {};
    };
    return daily_seed(day, id_of(game), std::visit(name, game));
}

std::optional<Day> day_of(const Seed& seed) {
    if (!seed || !is_daily(seed)) {
        return std::nullopt;
    }
    std::string_view rest = std::string_view(*seed).substr(daily_prefix.size());
    return parse_day(take_word(rest));
}

bool is_challenge(const Seed& seed, GameChoice game) {
    const auto day = day_of(seed);
    return day && capabilities_of(game).challenge && seed == challenge_seed(*day, game);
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
