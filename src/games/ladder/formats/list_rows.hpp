// Splits the text of a list into rows and cells, whatever parts them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/result.hpp"

namespace noripan::ladder {

enum class ListError {
    not_text,
    has_nul,
    too_long,
    web_page,
    old_workbook,
    bad_workbook,
    unknown_encoding
};

/// Far more than 100 names need, even in a wide table.
inline constexpr std::size_t max_list_cells = 50'000;
inline constexpr std::size_t max_list_bytes = 1 << 20;

/// In a cell that is merged with the one above it. People write it by hand too.
inline constexpr std::string_view ditto = "〃";

using Rows = std::vector<CsvRow>;

/// Tidy cells, without the rows that are empty or only draw a line. The text is UTF-8 with "\n".
Result<Rows, ListError> split_table(std::string text);

/// Empty past the end of the row.
const std::string& cell_at(const CsvRow& row, std::size_t column);
std::vector<std::string> filled_cells(const CsvRow& row);
std::string joined(const CsvRow& row, std::string_view between = ", ");
/// So that `split_table` reads it as one cell.
std::string quoted_if_needed(const std::string& cell);
CsvRow words_of(std::string_view cell);

/// The lines of a text, or the items of its only line. Nothing is taken for a heading or a number.
Result<std::vector<std::string>, ListError> read_plain_list(std::string_view text);
/// The same, but "10,000원, 20,000원" are two. Where commas could be either, `wanted` decides.
Result<std::vector<std::string>, ListError> read_results(std::string_view text, int wanted);

}  // namespace noripan::ladder
