#include "os/calendar.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace noripan {
namespace {

std::tm local_parts(CalendarTime time) {
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm parts{.tm_mday = 1};
    localtime_r(&seconds, &parts);
    return parts;
}

}  // namespace

CalendarTime calendar_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string local_date(CalendarTime time) {
    return fmt::format("{:%F}", local_parts(time));
}

std::string local_date_and_time(CalendarTime time) {
    return fmt::format("{:%F %R}", local_parts(time));
}

std::string iso_utc(CalendarTime time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}T{:%T}Z", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()}, time - day);
}

}  // namespace noripan
