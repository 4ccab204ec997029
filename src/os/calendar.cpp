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

Day local_day(CalendarTime time) {
    const std::tm parts = local_parts(time);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

std::string local_date_and_time(CalendarTime time) {
    return fmt::format("{:%F %R}", local_parts(time));
}

std::string iso_utc(CalendarTime time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    return fmt::format("{}T{:%T}Z", to_text(day), time - day);
}

}  // namespace noripan
