#include "base/date.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"

namespace noripan {

std::string to_text(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

std::optional<Day> parse_day(std::string_view text) {
    std::string_view rest = text;
    const auto part = [&] { return parse_count(take_until(rest, '-')).value_or(0); };
    const std::chrono::year year(part());
    const int month = part();
    const std::chrono::year_month_day date = year / month / part();
    return date.ok() && to_text(date) == text ? std::optional<Day>(date) : std::nullopt;
}

}  // namespace noripan
