#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// Reads lists of names as people really have them. docs/ladder.md gives the rules.

namespace noripan::ladder {

/// One way to take names from a table.
struct Reading {
    /// What chooses it: a column's number from 1, `all` or `rows`.
    std::string key;
    /// The column's heading, if the table has them.
    std::string heading;
    std::vector<std::string> names;
};

inline constexpr std::string_view every_cell = "all";
inline constexpr std::string_view whole_rows = "rows";

struct NameList {
    std::vector<Reading> readings;
    /// The reading that is clearly meant, if one is.
    std::optional<std::size_t> evident;
    /// Titles, headings and totals.
    std::vector<std::string> skipped;

    /// By key or by heading; with an empty choice, the evident one. Null if there is none.
    const Reading* find(std::string_view choice) const;
};

enum class ListError { not_text, too_long };

/// Far more cells than 100 names need, even in a wide table.
inline constexpr std::size_t max_list_cells = 50'000;

/// The text is UTF-8 with "\n" line ends.
Result<NameList, ListError> read_name_list(std::string_view text);

/// The lines of a text, or the items of its only line. Nothing is taken for a heading or a number.
Result<std::vector<std::string>, ListError> read_plain_list(std::string_view text);

}  // namespace noripan::ladder
