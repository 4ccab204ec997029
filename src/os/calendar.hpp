#pragma once

#include <chrono>
#include <string>

#include "base/date.hpp"

namespace noripan {

using CalendarTime = std::chrono::sys_seconds;

CalendarTime calendar_now();

/// In the local time zone.
Day local_day(CalendarTime time);

/// "2026-03-01 14:05", in the local time zone.
std::string local_date_and_time(CalendarTime time);
/// "2026-03-01T05:05:00Z"
std::string iso_utc(CalendarTime time);

}  // namespace noripan
