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

/// Reads rows as people write them: there may be spaces around cells, and in a cell whose quotes
/// are out of place they are just characters. The text is UTF-8. None past `max_cells`.
std::optional<std::vector<CsvRow>> split_csv(std::string_view text, char separator,
                                             std::size_t max_cells);

}  // namespace noripan
