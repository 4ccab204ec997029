#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace noripan::ladder {

struct Amount {
    /// In hundredths if it has cents, and otherwise in whole units.
    std::int64_t units = 0;
    bool has_cents = false;
};

/// "50,000원", "5만", "$45.50". None for anything else, and for nothing or more than a billion.
std::optional<Amount> read_amount(std::string_view typed);

/// Round shares that rise evenly from small to large, and add up to the total.
std::vector<std::int64_t> split_bill(std::int64_t total, int people);

}  // namespace noripan::ladder
