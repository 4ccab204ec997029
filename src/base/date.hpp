#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace noripan {

/// A day of the calendar, in no particular time zone.
using Day = std::chrono::sys_days;

/// "2026-03-01"
std::string to_text(Day day);
std::optional<Day> parse_day(std::string_view text);

}  // namespace noripan
