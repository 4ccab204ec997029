#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"

namespace noripan {

inline constexpr std::string_view daily_prefix = "daily ";

/// Such as "daily 2026-03-01 mines expert". It names the preset so that playing one tells nothing
/// about another.
inline std::string daily_seed(std::string_view date, std::string_view game,
                              std::string_view preset) {
    return std::string(daily_prefix)
        .append(date)
        .append(" ")
        .append(game)
        .append(" ")
        .append(preset);
}

inline bool is_daily(const Seed& seed) {
    return seed && seed->starts_with(daily_prefix);
}

}  // namespace noripan
