#include "base/calendar.hpp"

#include <array>
#include <ctime>

namespace noripan {
namespace {

std::string format(CalendarTime time, std::tm* (*split)(const std::time_t*, std::tm*),
                   const char* pattern) {
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm parts{};
    split(&seconds, &parts);
    std::array<char, 48> text{};
    return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

}  // namespace

CalendarTime calendar_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string local_date(CalendarTime time) {
    return format(time, localtime_r, "%F");
}

std::string local_date_and_time(CalendarTime time) {
    return format(time, localtime_r, "%F %R");
}

std::string iso_utc(CalendarTime time) {
    return format(time, gmtime_r, "%FT%TZ");
}

}  // namespace noripan
