#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noripan {

/// What spreadsheets need at the start of a file to show Hangul.
inline constexpr std::string_view csv_mark = "\uFEFF";

/// Quoted as needed, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csv_text(std::string_view text);

using CsvRow = std::vector<std::string>;

/// Reads rows as people write them: there may be spaces around quotes, and a quote that is never
/// closed is just a character. Line ends must be "\n". None past `max_cells`.
std::optional<std::vector<CsvRow>> split_csv(std::string_view text, char separator,
                                             std::size_t max_cells);

}  // namespace noripan
